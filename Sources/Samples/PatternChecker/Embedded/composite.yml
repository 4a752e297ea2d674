title: Composite
category: structural
intent: Treat a group of objects like a single one, so that parts and wholes form a tree.
usual-names: "*Composite*"
roles:
  component: What parts and wholes have in common.
  composite: {count: 1+, about: Holds components and passes its work on to them.}
  leaf: {count: 0+, about: A component without children.}
example: |
  protocol Cargo { var weight: Int { get } }
  struct Sack: Cargo { let weight: Int }
  struct Crate: Cargo {
      private var contents: [Cargo] = []
      mutating func pack(_ cargo: Cargo) { contents.append(cargo) }
      var weight: Int { contents.reduce(0) { $0 + $1.weight } }
  }
forms:
  - name: with a common interface
    require:
      - component is an abstraction
      - composite holds many component
      - composite offers all of component: clients must be able to treat it as one of them
      - composite uses each component or composite is a kind of component
      - leaf is a kind of component
  - name: with one type for every node
    require:
      - composite holds many of its own kind
      - composite is not a protocol
      - composite uses each of its own kind or composite is given itself or composite is an enum
    example: |
      struct Folder {
          var folders: [Folder]
          func count() -> Int { folders.reduce(1) { $0 + $1.count() } }
      }
  - name: with children whose type is not shown
    require:
      - composite relays to each of its parts
      - composite has a sibling or composite is a protocol
      - composite does not hold many a declared type
    example: |
      protocol Dimmable { func dim() }
      extension Dimmable where Self: UIStackView { func dim() { arrangedSubviews.forEach { $0.dim() } } }
  - name: without a declared interface
    languages: [python, javascript, ruby, php]
    require:
      - composite relays to each of its parts
      - nothing is a written protocol
    example:
      language: ruby
      code: |
        class Crate
          def initialize(contents) = @contents = contents
          def weight = @contents.sum { |item| item.weight }
        end
flaws:
  - name: a composite that does not keep its children
    where: >-
      composite fails to keep P or composite drops the list P, P has the type component or P is many
    say: "{composite} is given the child '{P}' but never stores it"
    at: P
    example: {old: contents.append(cargo), new: print(cargo)}
  - name: a composite that never asks its children
    where: >-
      composite is a kind of component, composite does not work with any component,
      composite does not hand out its children, composite has the main member M, M ends at E
    say: "{composite} holds children but never passes a call on to them"
    at: E
    example: {old: "contents.reduce(0) { $0 + $1.weight }", new: contents.count}
  - name: a composite that is not a component
    where: >-
      composite is not a kind of component, component is a written protocol,
      component has the subtype anything, composite holds many component
    say: "{composite} does not adopt {component}, so one {composite} cannot hold another"
    at: composite
    example: {old: "struct Crate: Cargo", new: "struct Crate"}
  - name: a composite that asks only one child
    where: >-
      composite fulfils M, M passes on S, S is on an element, S is not in a loop,
      S is not in a closure, S does not depend on a choice, composite does not go through its parts
    say: "{composite}.{M} asks one child, and not all of them"
    at: S
    example: {old: "contents.reduce(0) { $0 + $1.weight }", new: "contents[0].weight"}
define:
  T hands out its children:
    - >-
      T has M, M is not private, M is not stored, M returns the value V, V is from a property,
      V is many or V is an element
    - T has the property M, M is not private, M gives V, V is many, T does not fulfil anything
  T drops the list P: >-
    T has its own M, M is an initializer, M takes in P, P is many, P is not put to use
  T goes through its parts:
    - T runs S, S is in a loop or S is in a closure, S is on an element
    - >-
      T makes the call S, S is sent to V, V is many, S is not adding, S is not removing,
      S is not get()|at()|first*()|First*()|last()|front()|back()|*Empty()|is_empty()|size()|len()
  S depends on a choice: S depends on more than 1 N
related: [decorator, iterator, visitor, interpreter]
