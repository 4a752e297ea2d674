title: ports-and-adapters
category: structural
intent: I.
roles:
  port: P.
require:
  - port is a protocol
