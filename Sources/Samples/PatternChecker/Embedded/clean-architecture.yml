title: Clean Architecture
category: architectural
intent: >-
  Let every dependency point inwards, from storage and screens to use cases, and from those to
  entities.
roles:
  port: {count: 1+, about: What a use case needs from the outside.}
  adapter: {count: 1+, about: Provides that with a framework or a device.}
  use-case: {count: 1+, about: One thing that the app does.}
  entity: {count: 1+, about: The business's data and rules.}
example: |
  struct Booking { let berth: Int }
  protocol Bookings { func add(_ booking: Booking) }
  struct BookBerth {
      let bookings: Bookings
      func run(berth: Int) { bookings.add(Booking(berth: berth)) }
  }
  struct DefaultsBookings: Bookings {
      let defaults: UserDefaults
      func add(_ booking: Booking) { defaults.set(booking.berth, forKey: "berth") }
  }
require:
  - port is a port
  - adapter is a kind of port
  - adapter is not a protocol
  - use-case is not a view
  - use-case is not a protocol
  - use-case is not a kind of port
  - use-case holds port
  - use-case calls port
  - entity is a struct or entity is a class or entity is an enum
  - entity is not a kind of port
  - use-case knows entity
  - some port knows entity
forbid:
  - use-case knows adapter: it must depend on the port alone
  - use-case knows a view or use-case knows a storage type: frameworks belong in the adapters
  - port knows a view or port knows a storage type or port knows adapter: >-
      a port speaks in the use case's terms
  - entity knows use-case or entity knows port or entity knows adapter: >-
      entities depend on nothing further out
  - entity knows a view or entity knows a storage type
flaws:
  - name: a use case that never uses a port
    where: >-
      use-case holds X, X is port, use-case does not work with X, use-case has the main member M,
      M ends at E
    say: "{use-case} holds the port {X} but never calls it"
    at: E
    example: |
      struct Cargo {}
      protocol Hold { func stow(_ cargo: Cargo) }
      struct Load { let hold: Hold; func run(_ cargo: Cargo) { print(cargo) } }
      struct DiskHold: Hold { func stow(_ cargo: Cargo) {} }
related: [repository, viper, dependency-injection, adapter]
