title: Prototype
category: creational
intent: Make a new object by copying one that is already set up.
roles:
  prototype: {count: 1+, about: Can copy itself.}
example: |
  protocol Mark { func clone() -> Mark }
  final class Stamp: Mark {
      let ink: String, size: Int
      init(ink: String = "blue", size: Int = 1) { self.ink = ink; self.size = size }
      func clone() -> Mark { Stamp(ink: ink, size: size) }
  }
  final class Seal: Mark {
      var wax = "red"
      func clone() -> Mark { let seal = Seal(); seal.wax = wax; return seal }
  }
require:
  - prototype is copied: a method without arguments, or an initializer, gives another of its kind
flaws:
  - name: a copy that is the original
    where: >-
      T is a class, T has the copier M, M is not copying, M returns the value V,
      V is self,
      M does not return a new anything
    say: "{T}.{M} returns the object itself, and not a copy"
    at: M
    example: {old: "Stamp(ink: ink, size: size)", new: self}
  - name: a copy of another type
    where: >-
      T has the copier M, M returns a new X, X is shown, T does not count as X,
      X is not a kind of T, M does not return a new T
    say: "{T}.{M} returns a {X}, and not a {T}"
    at: M
    example: {old: "Stamp(ink: ink, size: size)", new: "Seal()"}
  - name: a copy that leaves state behind
    where: >-
      T has the copier M, M returns a new T, M does not take in anything, M is not implied,
      T has the property K, K is named N, T is given the value of N or K is a setting,
     
      M does not read N, M does not copy the whole
    say: "{T}.{M} does not copy '{K}'"
    at: M
    example: {old: ", size: size)", new: ")"}
  - name: a registry that hands out its originals
    where: >-
      T holds many any prototype, T is not any prototype, T is not a usage example,
      prototype has the copier K, K is not used, T has the public operation M,
      M has the result any prototype, M performs S, S is a return, S gives V, V is an element,
      V is from a property, M does not copy the whole
    say: "{T}.{M} returns the stored object itself, and never calls {K}"
    at: S
    example:
      old: "final class Seal"
      new: |-
        struct Drawer { var marks: [Mark]; func first() -> Mark { marks[0] } }
        final class Seal
define:
  T hands out copies of X: >-
    T holds many X, T has the operation M, M has the result X, M makes the call S,
    S is on an element, S reaches K, K needs no arguments, K has the result X
  T is copied:
    - T copies itself
    - T has its own M, M is copying, M needs no arguments, M returns self, M does not set a property
    - >-
      T is shown with G, G is not T, G runs S, S is copying, S is sent to V, V is not many,
      V has the type T
    - >-
      T has its own M, M is not static, M performs S, S is copying, S is sent to V, V is self,
      M returns the value anything
    - >-
      T has its own M, M is clone()|Clone()|copy()|Copy(), M has a body, M does not return self,
      M reads anything
    # Where only the protocol is shown.
    - T is a protocol, T is shown with R, R hands out copies of T
  # It has the name of a method that copies, here or in a sibling.
  T has the copier M:
    - T has its own M, M has a body, M is not static, M is clone()|Clone()|copy()|Copy()|duplicate()
    - T has its own M, M performs S, S is copying, S is sent to V, V is self
    - T fulfils M, M is named N, T is shown with U, U copies itself in K, K is named N
  M copies the whole: M leads to S, S is copying or S is given self or S is in an implied copy
  M returns self: M returns the value V, V is self
  S is in an implied copy: S belongs to M, M is implied
  # A flag that no initializer takes, such as isSelected, is often meant to start afresh in a copy.
  K is a setting: K is settable, K does not have the result Bool
related: [factory-method, memento]
