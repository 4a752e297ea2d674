title: Delegate
category: behavioural
intent: Let an object report to, or ask, a helper that it knows only by a protocol.
roles:
  delegator: Calls its delegate when something happens.
  contract: The protocol between them.
  delegate: {count: 1+, about: Adopts the protocol.}
example: |
  protocol KettleDelegate: AnyObject { func didBoil() }
  final class Kettle {
      weak var delegate: KettleDelegate?
      func boil() { delegate?.didBoil() }
  }
  final class Cook: KettleDelegate { func didBoil() {} }
require:
  - contract is a protocol
  - delegator holds one contract
  - delegator uses contract
  - delegate is a kind of contract
forbid:
  - delegator holds contract strongly: >-
      the delegate usually owns the delegator, and neither would be freed
  - delegator knows delegate: any type that adopts the protocol must do
flaws:
  - name: a delegate property of a concrete type
    where: >-
      delegator has the part K, K has the result X, X is a kind of contract,
      delegator does not hold contract
    say: >-
      '{K}' has the concrete type {X}. In Delegate, the property has the protocol's type, here
      {contract}
    at: K
    example: {old: "delegate: KettleDelegate?", new: "delegate: Cook?"}
  - name: a delegate that is never called
    where: >-
      delegator holds contract, delegator does not work with any contract,
      delegator has the main member M, M ends at E
    say: "{delegator} holds a {contract} but never calls it"
    at: E
    example: {old: "delegate?.didBoil()", new: 'print("Boiled")'}
  - name: a delegate that is never set
    where: >-
      delegate has its own M, M is private, M is stored, M creates delegator, M performs S,
      S does not take in anything, delegator has its own K, K has the result contract,
      K is not set anywhere
    say: "{delegate} owns a {delegator} but never sets its '{K}'"
    at: M
    example:
      old: "Cook: KettleDelegate {"
      new: "Cook: KettleDelegate { private let kettle = Kettle();"
related: [observer, data-source, strategy]
