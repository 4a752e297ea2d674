title: Repository
category: architectural
intent: Let code find and keep records as if they were in a collection, wherever they really are.
roles:
  repository: Finds and stores entities.
  entity: {prefer: a record, about: What is kept.}
  store: {count: 1+, about: One place to keep them.}
  client: {count: 0+, about: Works with entities and not with storage.}
example: |
  struct Berth { let number: Int }
  protocol Berths {
      func berth(number: Int) -> Berth?
      func save(_ berth: Berth)
  }
  final class MemoryBerths: Berths {
      private var berths: [Int: Berth] = [:]
      func berth(number: Int) -> Berth? { berths[number] }
      func save(_ berth: Berth) { berths[berth.number] = berth }
  }
require:
  - entity is a struct or entity is a class
  - entity is not a view
  - repository finds entity
  - repository is not a view
  - client holds repository
  - client is not any repository
forbid:
  - entity knows any repository: an entity that stores itself is an active record
  - client knows a storage type: it must not matter to a client where entities are kept
forms:
  - name: behind a protocol
    require:
      - repository is an abstraction
      - store is a kind of repository
      - >-
        repository stores entity or repository lists entity or store knows a storage type
        or store holds many entity
    forbid:
      - repository knows a storage type: its interface would tie every client to that storage
  - name: with a framework that implements it
    require:
      - repository is a protocol
      - repository is a kind of *Repository
      - repository does not have the subtype anything
    example: |
      struct Berth { let number: Int }
      protocol Berths: CrudRepository { func find(number: Int) -> Berth? }
  - name: as one type
    require:
      - repository is not a protocol
      - repository stores entity
      - repository holds many entity or repository holds a storage type
      - repository does not hold many entity or repository holds entity privately: >-
          clients would go round it
    example: |
      struct Berth { let number: Int }
      final class Berths {
          private var berths: [Int: Berth] = [:]
          func berth(number: Int) -> Berth? { berths[number] }
          func save(_ berth: Berth) { berths[berth.number] = berth }
      }
flaws:
  - name: a store that does not keep what it is given
    where: >-
      T counts as repository, T holds many entity, T has the public operation M, M has a body,
      M takes in P, P has the type entity, P is not put to use
    say: "{T}.{M} never stores '{P}'"
    at: M
    example: {old: "berths[berth.number] = berth", new: ""}
  - name: a search that does not look in the store
    where: >-
      T counts as repository, T holds many entity, T has the public operation M, M has a body,
      M has the result entity, M does not take entity, M does not read a property,
      M does not answer from anything
    say: "{T}.{M} never looks at what is stored"
    at: M
    example: {old: "{ berths[number] }", new: "{ nil }"}
  - name: a client that depends on one store
    where: >-
      T is not any repository, T is not a usage example, T does not create store, T has its own M,
      M names X, X is store, T holds any repository, M is stored or M works with X or M casts to X
    say: "{T} depends on {X}, and not only on {repository}"
    fix: use only the repository's protocol, so that any store will do
    at: M
    example:
      old: "final class MemoryBerths"
      new: |-
        struct Desk { let berths: MemoryBerths }
        final class MemoryBerths
define:
  # As a result, or through a callback.
  M delivers V:
    - M gives V
    - M takes in V, V has the type a closure
  T finds X: T has the public operation M, M delivers V, V mentions X
  T lists X: >-
    T has the public operation M, M delivers V, V is many or V has the type a closure, V mentions X
  T stores X: T has the public operation M, M takes X
  M casts to X: M performs S, S is a mention, S gives V, V has the type X
related: [clean-architecture, dependency-injection, facade]
