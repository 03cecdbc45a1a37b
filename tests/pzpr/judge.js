// Reads cases as JSON from standard input, and prints what pzpr makes of each. check.py drives it.
const pzpr = require("pzpr");

function numbersOn(board) {
  const places = [...Array.from(board.cell), ...Array.from(board.excell)];
  return places.flatMap((place) => [place.qnum, place.qnum2, ...(place.qnums || [])]).filter((number) => number > 0);
}

function judge({ url, answer }) {
  const opened = new pzpr.Puzzle().open(url);
  // By way of pzpr's file format, so that its URL owes nothing to ours.
  const puzzle = new pzpr.Puzzle().open(opened.getFileData(pzpr.parser.FILE_PZPR));
  const verdict = { url: puzzle.getURL(pzpr.parser.URL_PZPRV3), numbers: numbersOn(opened.board) };
  verdict.faultsUnanswered = Array.from(puzzle.check(true));
  for (const [y, x, property, value] of answer) opened.board.getobj(x, y)[property] = value;
  opened.board.rebuildInfo();
  return { ...verdict, faults: Array.from(opened.check(true)) };
}

console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(judge)));
