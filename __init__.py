"""gridkey turns a logic-puzzle booklet into its answer keys."""
