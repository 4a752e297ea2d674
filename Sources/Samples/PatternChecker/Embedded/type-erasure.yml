title: Type Erasure
category: structural
intent: Wrap any type that adopts a protocol in one concrete type, which hides which it was.
roles:
  contract: {also: outside, about: The protocol whose adopters are hidden.}
  eraser: The one type that stands for them all.
  box: What the eraser keeps, which does not name the hidden type.
  concrete-box: Keeps the hidden value.
example: |
  protocol Gauge<Reading> {
      associatedtype Reading
      func read() -> Reading
  }
  struct AnyGauge<Reading>: Gauge {
      private let reading: () -> Reading
      init<Base: Gauge<Reading>>(_ base: Base) { reading = base.read }
      func read() -> Reading { reading() }
  }
require:
  - contract is a protocol or contract is not a declared type
  - eraser is not a protocol
  - eraser is made with contract
  - eraser is a kind of contract or eraser mirrors contract
  - eraser does not hold contract: a wrapper that names what it wraps hides nothing
forms:
  - name: with closures
    require:
      - eraser holds a closure
      - eraser calls a closure
  - name: with a box
    require:
      - box is an abstraction
      - eraser holds one box
      - eraser uses box
      - concrete-box is a kind of box
      - concrete-box holds contract
      - eraser creates concrete-box
    example: |
      protocol Gauge { func read() -> Int }
      private class Box { func read() -> Int { 0 } }
      private final class Holder<Base: Gauge>: Box { let base: Base; override func read() -> Int { base.read() } }
      struct AnyGauge: Gauge {
          private let box: Box
          init<Base: Gauge>(_ base: Base) { box = Holder(base: base) }
          func read() -> Int { box.read() }
      }
define:
  T mirrors X: T is made with X, X defines N, T defines N, N is not init()
related: [adapter, decorator, bridge]
