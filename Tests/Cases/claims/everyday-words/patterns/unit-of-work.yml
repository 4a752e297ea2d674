title: unit-of-work
category: structural
intent: I.
roles:
  port: P.
require:
  - port is a protocol
