# Swift's methods are found by its own parser, so there is no 'query' here.
append: trace.swift.txt
constructor: init
probes:
  body:
    inside: >-
      let __call = PatternbookTrace.enter(SITE, Self.self);
      defer { PatternbookTrace.leave(__call) };
  # A body of one expression needs 'return' once it has other statements.
  result: {before: " return "}
