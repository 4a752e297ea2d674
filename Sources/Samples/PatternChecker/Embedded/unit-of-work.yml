title: Unit of Work
category: architectural
intent: Collect the changes of one business transaction, and write them all together or not at all.
roles:
  unit-of-work: Records the changes, and writes them when it is told to commit.
example: |
  struct Booking {}
  protocol Table { func insert(_ booking: Booking); func delete(_ booking: Booking) }
  final class Changes {
      private let table: Table
      private var new: [Booking] = [], gone: [Booking] = []
      init(table: Table) { self.table = table }
      func add(_ booking: Booking) { new.append(booking) }
      func remove(_ booking: Booking) { gone.append(booking) }
      func commit() {
          for booking in new { table.insert(booking) }
          for booking in gone { table.delete(booking) }
      }
  }
forms:
  - name: with lists of changes
    require:
      - unit-of-work collects changes and writes them together
  - name: around a database's own transaction
    require:
      - unit-of-work commits a transaction for its repositories
    example: |
      final class Bookings { init(_ session: Session) {} }
      final class Work {
          private let session = Session()
          lazy var bookings = Bookings(session)
          func finish() { session.commit() }
      }
flaws:
  - name: a change that is not recorded
    where: >-
      unit-of-work has the public operation M, M has a body, M takes in P, P has the type X,
      unit-of-work holds many X, M does not record anything, M is not typed,
      M does not remove an element
    say: "{unit-of-work}.{M} does not record '{P}' for the commit"
    at: M
    example: {old: new.append(booking), new: table.insert(booking)}
  - name: changes that are never written
    where: >-
      unit-of-work records in N, unit-of-work does not commit N,
      unit-of-work has the public operation M, M is a commit
    say: "{unit-of-work} records changes in '{N}', but {M} never writes them"
    at: M
    example: {old: "for booking in gone { table.delete(booking) }", new: "gone.removeAll()"}
define:
  T records in N: >-
    T has the public operation M, M takes in P, P flows into S, S changes the property N, T has K,
    K is named N, K gives V, V is many
  M writes N: >-
    M leads to S, S is a call, S does not print, S is not on a list, S depends on N,
    S does not call a helper or S takes in anything
  S is on a list: S is sent to V, V is many
  M is a commit: >-
    M needs no arguments or M is *ommit*(), M writes anything or M is *ommit*(),
    M is not *ollback*()
  T collects changes and writes them together: >-
    T records in N, T has the public operation M, M is a commit, M writes N, M does not fill N
  T commits N: T has the public operation M, M is a commit, M writes N
  T commits a transaction for its repositories: >-
    T has M, M makes the call S, S is on a property,
    S is commit()|Commit*()|SaveChanges*()|flush()|save(),
    T holds a declared type or T returns a declared type or T calls rollback()|Rollback*()
  M records N: M fills N, M belongs to T, T records in N
related: [repository, command]
