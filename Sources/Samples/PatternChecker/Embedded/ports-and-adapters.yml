title: Ports and Adapters
category: architectural
intent: >-
  Let the application talk to the outside only through protocols of its own, which adapters
  implement.
roles:
  application: {count: 1+, about: The business logic.}
  port: {count: 1+, about: A protocol through which the application reaches the outside.}
  adapter: {count: 1+, about: "Implements a port with a database, a service or a device."}
example: |
  protocol Locks { func unlock(_ bicycle: Int) }
  struct Hire {
      private let locks: Locks
      init(using port: Locks) { locks = port }
      func hire(_ bicycle: Int) { locks.unlock(bicycle) }
  }
  struct RadioLocks: Locks { func unlock(_ bicycle: Int) { print("Click") } }
require:
  - port is a port
  - adapter is a kind of port
  - adapter is not a protocol
  - application holds port
  - application calls port
  - application is not a protocol
  - application is not a kind of port
forbid:
  - application knows adapter: it must depend on the port alone
  - application knows a storage type: frameworks belong in the adapters
  - port knows a storage type or port knows adapter: a port speaks in the application's terms
flaws:
  - name: an application that never uses a port
    where: >-
      T is not a usage example, T holds X, X is a written protocol, T does not work with X,
      T has the main member M, M ends at E
    say: "{T} holds the port {X} but never calls it"
    at: E
    example: {old: "locks.unlock(bicycle)", new: "print(bicycle)"}
  - name: an application that depends on an adapter
    where: >-
      T is not a usage example, T has its own K, K is stored, K has the result X,
      X is a class or X is a struct, X is a kind of P, P is a written protocol,
      P is not used as a type
    say: "'{K}' has the adapter's type {X}, and nothing depends on the port {P}"
    fix: give the property the port's type
    at: K
    example:
      old: |-
        let locks: Locks
            init(using port: Locks)
      new: |-
        let locks: RadioLocks
            init(using port: RadioLocks)
define:
  P is used as a type: P is shown with T, T holds P or T takes P
related: [clean-architecture, adapter, dependency-injection, repository]
