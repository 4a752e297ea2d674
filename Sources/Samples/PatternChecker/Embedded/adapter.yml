title: Adapter
category: structural
intent: Let a type be used through an interface that it was not written for.
usual-names: "*Adapter*|*Adaptor*|*Adaptee*"
roles:
  target: {also: outside, about: The interface that clients expect.}
  adapter: Offers the target's interface by using the adaptee's.
  adaptee: {also: outside, prefer: a declared type, about: Does the work under other names.}
example: |
  protocol Thermometer { func celsius() -> Double }
  struct OldProbe { func fahrenheit() -> Double { 68 } }
  struct ProbeThermometer: Thermometer {
      private let probe: OldProbe
      init(_ old: OldProbe) { probe = old }
      func celsius() -> Double { (probe.fahrenheit() - 32) / 1.8 }
  }
distinguish:
  - adapter is not a view
  - adapter does not wrap its own kind
  - adapter is not an iterator
  - adapter does not copy itself
forms:
  - name: as a wrapper
    require:
      - adapter is a kind of target
      - adapter holds one adaptee
      - adapter gets its work done by adaptee
      - adaptee is not an enum
    distinguish:
      - adapter does not share adaptee with a sibling: >-
          several kinds of request to one object are commands or states
      - adaptee is not any target: wrapping the same interface makes a decorator or a proxy
      - target does not hold adaptee
      - adaptee does not know any target
      - adapter does not build adaptee from what it keeps
  - name: as an extension
    require:
      - adapter is extended to be target
      - target is a protocol
      - adapter translates for target
      - adapter is not a declared type or adapter has a life outside target: >-
          a type that only stores what the protocol needs was written for it
    example: |
      protocol Signal { func raise() }
      final class Foghorn { func blast() {} }
      extension Foghorn: Signal { func raise() { blast() } }
  - name: as a subclass of the adaptee
    require:
      - adapter is a kind of target
      - adapter is a kind of adaptee
      - adaptee is a class or adapter holds adaptee
      - adapter translates for target
    distinguish:
      - adaptee is not any target
    example: |
      protocol Signal { func raise() }
      class Foghorn { func blast() {} }
      final class HornSignal: Foghorn, Signal { func raise() { blast() } }
  - name: with an adaptee that it makes for each call
    require:
      - adapter is a kind of target
      - adapter makes and calls adaptee
    distinguish:
      - target is a protocol
      - adapter does not keep state
      - adapter does not return any adaptee
      - adaptee is a class
      - adaptee is not a kind of a declared type
    example: |
      protocol Signal { func raise() }
      final class Foghorn { func blast() {} }
      struct HornSignal: Signal { func raise() { Foghorn().blast() } }
  - name: with a target that is not declared
    languages: [python, javascript, typescript, ruby, php, go]
    require:
      - adapter holds one adaptee
      - adapter gives new names to adaptee
      - nothing is a written protocol
    distinguish:
      - adapter holds nothing but adaptee or adaptee is not a declared type
      - adaptee is not an abstraction
      - adapter is not a kind of a declared type
    example:
      language: python
      code: |
        class Foghorn:
            def blast(self): print("Booo")
        class HornSignal:
            def __init__(self, horn): self.horn = horn
            def show(self): self.horn.blast()
        HornSignal(Foghorn()).show()
  - name: with methods that it is handed
    languages: [python, ruby]
    require:
      - adapter plugs in its methods
    example:
      language: python
      code: |
        class Plug:
            def __init__(self, device, **methods):
                self.device = device
                self.__dict__.update(methods)
flaws:
  - name: an adapter that does not keep its adaptee
    where: adapter fails to keep P, P has the type adaptee, adapter holds adaptee
    say: "{adapter} is given '{P}' but never stores it"
    at: P
    example: {old: probe = old, new: probe = OldProbe()}
  - name: an adapter that never calls its adaptee
    where: >-
      T is a kind of target, T holds one X, X is a declared type, X has a method,
      X is not any target, T is not an abstraction, T does not work with X, T fulfils M, M ends at E
    say: "{T} holds {X} but never calls it"
    fix: do the work by calling it
    at: E
    example: {old: "(probe.fahrenheit() - 32) / 1.8", new: "20"}
  - name: an adapter that calls itself
    where: >-
      adapter fulfils M, M passes on S, S is a call, S is sent to V, V is self,
      S is not after a test, S reaches M, M does not have an overload
    say: "{adapter}.{M} calls itself, and not its adaptee"
    at: S
    example: |
      protocol Signal { func raise() }
      class Foghorn { func blast() {} }
      final class HornSignal: Foghorn, Signal { func raise() { raise() } }
  - name: an adapter that does not pass the request on
    where: >-
      adapter fulfils M, M takes in P, M does not use an argument, M performs S, S is a call,
      S works on the held adaptee, S reaches K, K requires anything
    say: "{adapter}.{M} calls {S} without passing '{P}' on to it"
    at: S
    example: |
      protocol Signal { func raise(_ times: Int) }
      final class Foghorn { func blast(_ count: Int) {} }
      struct HornSignal: Signal {
          let horn: Foghorn
          func raise(_ times: Int) { horn.blast(1) }
      }
  - name: an adapter that does not translate
    where: >-
      adapter fulfils M, M passes on S, S is a call, S works on the held X, X is a class,
      X is not abridged, X is not a kind of anything, S does not reach anything, X has a method
    say: "{adapter}.{M} calls {S} on {X}, which has no such method"
    fix: call the adaptee's own method
    at: S
    example: |
      protocol Signal { func raise() }
      final class Foghorn { func blast() {} }
      struct HornSignal: Signal { let horn: Foghorn; func raise() { horn.raise() } }
define:
  S adds methods:
    - S is setattr()|define_singleton_method()
    - S is update(), S is sent to V, V is named __dict__()
  T plugs in its methods: >-
    T has M, M is an initializer, M makes the call S, S is given a parameter, S adds methods
  T offers M to clients:
    - T implements M
    - >-
      T is a kind of X, X is not shown, X is not standard, T has its own M, M is not private,
      M is not an initializer
  S works on the held X: >-
    S is sent to V, V is from a property, V is not many, V is not an element, V has the type X
  M combines parts of X: >-
    M performs S, S works on the held X, S is named N, M performs R, R works on the held X,
    R is not named N
  # A type that only computes with its own data adapts nothing.
  T gets its work done by X:
    - T offers M to clients, M leads to S, S is a call or S is an assignment, S works on the held X
    - >-
      T offers M to clients, M performs S, S works on the held X,
      M is computed or M does not combine parts of X
  T shares X with a sibling: >-
    T counts as P, P is not T, P has the subtype U, U is not T, U is not a kind of T,
    T is not a kind of U, U holds one X
  T has a life outside X: >-
    T is a kind of X, T has its own M, M is not private, M is not an initializer, M is not stored,
    M is named N, X does not declare N
  T makes and calls X: T implements M, M creates X, M calls X
  T gives new names to X: >-
    T holds one X, T is given X or T creates X, T has its own M, M is not an initializer,
    M is not private, M is named N,
    X does not declare N, M performs S, S works on the held X
  M has an overload: M belongs to T, M is named N, T has K, K is named N, K is not M, K has a body
  M uses an argument: M takes in P, P flows into anything
related: [bridge, decorator, proxy, facade]
