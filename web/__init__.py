"""The page for browsers and phones. The server keeps nothing: the browser holds the file and the results."""
