title: Visitor
category: behavioural
intent: Add operations to a family of types without changing them.
usual-names: "*Visitor*|*visitor"
roles:
  visitor: Has an operation for each sort of element.
  element: {count: 1+, about: Calls the operation that is meant for it.}
  concrete-visitor: {count: 0+, about: One operation over all the elements.}
example: |
  protocol Inspector { func check(ship: Ship); func look(at shed: Shed) }
  struct Ship { func admit(_ inspector: Inspector) { inspector.check(ship: self) } }
  struct Shed { func admit(_ inspector: Inspector) { inspector.look(at: self) } }
forms:
  - name: with elements that call the visitor back
    require:
      - element hands itself to visitor: that second call is what picks the right operation
      - concrete-visitor is a kind of visitor
    distinguish:
      - visitor has an operation for any element
      - visitor does not hold any element
      - element does not hold visitor
  - name: with a function as the visitor
    require:
      - element passes itself to a function that it is given
    example: |
      struct Ship { func admit(_ inspect: (Ship) -> Void) { inspect(self) } }
  - name: with methods that are looked up by the element's type
    require:
      - visitor dispatches on a type: where the language can do that, the element need not call back
    example:
      language: python
      code: |
        class Printer:
            def visit(self, node): getattr(self, "on_" + type(node).__name__)(node)
            def on_Leaf(self, leaf): print("leaf")
  - name: with elements that look the operation up by name
    languages: [python, ruby]
    require:
      - element looks up the operation for its type
    example:
      language: python
      code: |
        class Node:
            def accept(self, visitor): getattr(visitor, "on_" + type(self).__name__)(self)
flaws:
  - name: an element that does not call the visitor back
    where: >-
      T is not any visitor, T has its own M, M has a body, M is named N, element has K,
      K is named N, K hands itself to any visitor, M does not pass the visit on, M takes in P,
      T is not an abstraction
    say: "{T}.{M} never passes this {T} to the visitor '{P}'"
    fix: call the visitor's method for this type, with the object itself
    at: M
    example: {old: "inspector.look(at: self)", new: "inspector.look(at: Shed())"}
  - name: an element that calls the operation for another element
    where: >-
      element runs S, S is on a parameter, S is given self, S touches visitor, S is named N,
      visitor has its own K, K is not used, K does not carry anything, K is not named N,
      K takes element
    say: "{element} calls {S}, and nothing calls {K}, which is the operation for it"
    at: S
    example: {old: "inspector.look(at: self)", new: "inspector.check(ship: self)"}
  - name: a client that calls the visitor itself
    where: >-
      G is a usage example, element has M, M hands itself to any visitor, M is not used,
      G has its own K, K performs S, S is a call, S touches any visitor, S reaches L,
      L takes any element, K tests a type
    say: "this picks the visitor's method by a cast, and nothing calls {M}"
    fix: let each element pick it
    at: S
    example:
      old: "struct Shed"
      new: |-
        func tour(_ all: [Any], _ inspector: Inspector) {
            if let ship = all[0] as? Ship { inspector.check(ship: ship) }
        }
        struct Shed
define:
  M passes the visit on:
    - M leads to S, S is on a parameter, S is given self
    - M leads to S, S is a call, S is not on a parameter, S does not print, S is given a parameter
  M asks for the name of a type: M performs S, S is __name__()|getSimpleName()|GetType()|class()
  T dispatches on a type:
    - >-
      T declares operator()(), T is shown with G, G runs S, S is visit(), S takes in V,
      V has the type T
    - >-
      T has the operation M, M takes in anything,
      M calls getattr()|getMethod()|GetMethod()|send()|public_send(), M asks for the name of a type,
      T has K, K is not M, K takes in anything
    - >-
      T has the operation M, M carries @singledispatchmethod, T has the operation K,
      K carries @register
  T passes itself to a function that it is given: >-
    T has the public operation M, M performs S, S is a call, S is on a parameter,
    S is not named anything, S is given self
  M tests a type: M performs S, S is a mention
  # An interface that duck typing implies has no parameter types to look at.
  T has an operation for X:
    - T takes X
    - T is implied, T is shown with X
  T looks up the operation for its type: >-
    T has the public operation M, M takes in P, P flows into S, S is getattr()|send()|public_send(),
    M asks for the name of a type
related: [composite, interpreter, iterator]
