title: Object Pool
category: creational
intent: Lend out objects that are costly to make, and take them back to be used again.
usual-names: "*Pool"
roles:
  pool: Lends the objects and takes them back.
  reusable: {also: outside, about: What is lent.}
example: |
  final class Dinghy {}
  final class Boathouse {
      private var idle: [Dinghy] = []
      func lend() -> Dinghy { idle.popLast() ?? Dinghy() }
      func takeBack(_ dinghy: Dinghy) { idle.append(dinghy) }
  }
forms:
  - name: for one type
    require:
      - pool holds many reusable
      - pool lends reusable: while one client has it, no other gets it
      - pool takes reusable back
    distinguish:
      - pool creates any reusable or pool is stocked when it is made: >-
          a collection that only gets what it is given is a stack
  - name: for any type
    require:
      - pool lends anything
      - pool takes anything back
      - pool is stocked when it is made
      - pool does not hold a declared type
    example: |
      final class Pool<Item> {
          private var idle: [Item]
          init(_ items: [Item]) { idle = items }
          func lend() -> Item? { idle.popLast() }
          func takeBack(_ item: Item) { idle.append(item) }
      }
flaws:
  - name: an object that is not taken back
    where: >-
      pool holds many reusable, pool fails to keep P, P has the type reusable, P is not put to use,
      P belongs to M, M does not change a parameter
    say: "{pool} is given '{P}' back but never keeps it for reuse"
    at: P
    example: {old: idle.append(dinghy), new: ""}
  - name: an idle object that is never reused
    where: >-
      pool holds many reusable, pool has the public operation M, M has the result reusable,
      M creates any reusable, M does not answer from anything, M is not a helper of pool
    say: "{pool}.{M} makes a new {reusable} each time, and never reuses an idle one"
    at: M
    example: {old: "idle.popLast() ?? ", new: ""}
define:
  # It takes the object out of its collection, or notes that it is in use.
  T lends X: >-
    T has the public operation M, M gives V, V is not many, M is typed,
    M removes an element or M marks an element, V stands for X
  M marks an element:
    - M looks into anything, M performs S, S is an assignment, S is on an element
    - M performs S, S is <-(), S is on a property
  T takes X back: >-
    T has the public operation M, M is not typed, M takes in P, P is not many,
    M retains P or M changes a parameter, P stands for X
  M changes a parameter: M performs S, S is an assignment, S is on a parameter
  T is stocked when it is made: >-
    T has M, M is an initializer, M takes in P, P is many or P has the type a closure
  M is a helper of T: M belongs to T, M is named N, T has K, K relies on L, L is named N
related: [flyweight, factory-method, singleton]
