title: Bridge
category: structural
intent: >-
  Split a type into two hierarchies, what it offers and how that is done, so that each can grow by
  itself.
usual-names: "*Bridge*|*Implementor*|*Abstraction*"
roles:
  abstraction: What clients use.
  implementor: The operations that the abstraction is written in.
  refined-abstraction: {count: 1+, about: One variety of the abstraction.}
  concrete-implementor: {count: 1+, about: One way to carry the operations out.}
example: |
  protocol Channel { func send(_ text: String) }
  struct Post: Channel { func send(_ text: String) {} }
  struct Radio: Channel { func send(_ text: String) {} }
  class Notice {
      let channel: Channel
      init(by way: Channel) { channel = way }
      func issue() {}
  }
  final class Warning: Notice { override func issue() { channel.send("Gale") } }
  final class AllClear: Notice { override func issue() { channel.send("Calm") } }
distinguish:
  - implementor does not know any abstraction: the two sides could no longer vary apart
forms:
  - name: with both hierarchies shown
    require:
      - refined-abstraction is a kind of abstraction
      - refined-abstraction holds one implementor: that reference is the bridge
      - refined-abstraction uses implementor
      - refined-abstraction is not a kind of implementor
      - concrete-implementor is a kind of implementor
    distinguish:
      - refined-abstraction does not hold implementor weakly: that is a delegate or a mediator
  - name: over a framework's hierarchy
    roles: {implementor: {also: outside}, refined-abstraction: {count: 2+}}
    require:
      - refined-abstraction is a kind of abstraction
      - refined-abstraction holds one implementor: that reference is the bridge
      - refined-abstraction uses implementor
      - refined-abstraction is not a kind of implementor
      - implementor is not a declared type
      - abstraction holds implementor for good
      - abstraction is given implementor
      - abstraction is not a view
    example: |
      class Effect { let layer: CALayer; init(_ layer: CALayer) { self.layer = layer } }
      final class Fade: Effect { func run() { layer.opacity = 0 } }
      final class Hide: Effect { func run() { layer.isHidden = true } }
  - name: with one abstraction so far
    roles: {concrete-implementor: {count: 2+}}
    require:
      - abstraction holds one implementor
      - abstraction calls implementor
      - abstraction is not any implementor
      - abstraction is not an abstraction
      - concrete-implementor is a kind of implementor
    distinguish:
      - abstraction has several operations of its own: one exchangeable operation is a strategy
      - abstraction does not change its implementor
      - abstraction is made with implementor
    example: |
      protocol Pen { func move(); func line() }
      struct Chalk: Pen { func move() {}; func line() {} }
      struct Ink: Pen { func move() {}; func line() {} }
      struct Cross {
          let pen: Pen
          init(with pen: Pen) { self.pen = pen }
          func draw() { pen.move(); pen.line() }
      }
flaws:
  - name: an abstraction that ignores the implementor that it is given
    where: >-
      T counts as abstraction, T fails to keep P, P has the type implementor, P belongs to M,
      M is an initializer or T holds implementor
    say: "{T} is given '{P}' but never stores it"
    at: P
    example: {old: channel = way, new: channel = Post()}
  - name: an abstraction that holds one concrete implementor
    where: >-
      T counts as abstraction, T has the part K, K has the result X, X is a kind of implementor,
      X is not an abstraction, T does not hold implementor
    say: >-
      '{K}' has the concrete type {X}. In Bridge, the abstraction stores the protocol, here
      {implementor}
    at: K
    example: {old: "let channel: Channel", new: "let channel: Post"}
  - name: a refined abstraction that does not use its implementor
    where: >-
      T is a kind of abstraction, T holds one implementor, T is not an abstraction,
      T does not work with any implementor or T ignores its implementor,
      T has the main member M, M ends at E
    say: "{T} holds {implementor} but never calls it"
    at: E
    example: {old: 'channel.send("Calm")', new: 'Radio().send("Calm")'}
define:
  T has several operations of its own:
    - T runs several steps of anything
    - >-
      T has the public operation M, M does not fill a part, T has the public operation K,
      K is not M, K does not fill a part
  M fills a part: M takes a declared type
  T ignores its X: T ignores the part K, K has the result X
related: [adapter, strategy, abstract-factory]
