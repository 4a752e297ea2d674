title: Command
category: behavioural
intent: Turn a request into an object, so that it can be kept, queued or undone.
usual-names: "*Command*|*command"
roles:
  command: What every request can do.
  concrete-command: {count: 1+, about: One request with all that it needs.}
  receiver: {count: 1+, also: outside, about: Does the work that a command asks for.}
  invoker: {also: top-level, about: Keeps commands and sets them off.}
example: |
  protocol Order { func carryOut() }
  final class Winch { func raise() {}; func lower() {} }
  struct Raise: Order {
      let winch: Winch
      func carryOut() { winch.raise() }
  }
  struct Lower: Order {
      let winch: Winch
      func carryOut() { winch.lower() }
  }
  struct Bridge {
      private var orders: [Order] = []
      mutating func give(_ order: Order) { orders.append(order) }
      func run() { orders.forEach { $0.carryOut() } }
  }
forms:
  - name: with receivers
    require:
      - concrete-command is a kind of command
      - concrete-command carries a call to receiver
      - receiver is not any command
      - invoker calls command
      - invoker is not any command
    distinguish:
      - invoker triggers command: a command needs no arguments, since it carries them
      - command is a request
      - invoker holds command or command has several kinds or command is undone
      - concrete-command is not a view
      - concrete-command does not create any command
  - name: with commands that do the work themselves
    require:
      - invoker calls command
      - invoker is not any command
      - concrete-command is a kind of command
    distinguish:
      - command has several kinds or invoker holds many command
      - invoker is not top-level code
      - command has only actions: a command needs no arguments, since it carries them
      - invoker holds command
      - invoker triggers command
      - invoker is not a kind of a declared type
      - concrete-command is not a view
      - invoker does not change its command
      - command is a request
    example: |
      protocol Chore { func run() }
      struct Sweep: Chore { func run() { print("Swept") } }
      struct Scrub: Chore { func run() { print("Scrubbed") } }
      struct Rota { var chores: [Chore]; func start() { chores.forEach { $0.run() } } }
  - name: with commands that are told what to work on
    require:
      - concrete-command is a kind of command
      - command is applied to something
      - invoker holds command
      - invoker calls command
      - invoker is not any command
    distinguish:
      - invoker holds many command or command is undone
    example: |
      protocol Edit { func apply(to text: Text) }
      final class Text { var words: [String] = [] }
      struct Add: Edit { let word: String; func apply(to text: Text) { text.words = [word] } }
      struct Clear: Edit { func apply(to text: Text) { text.words = [] } }
      struct Macro { var edits: [Edit]; func run(on text: Text) { edits.forEach { $0.apply(to: text) } } }
  - name: without an invoker
    roles: {concrete-command: {count: 2+}}
    require:
      - concrete-command is a kind of command
      - concrete-command carries a call to receiver
      - receiver is not any command
      - command is not kept by anything: whatever keeps commands must also set them off
    distinguish:
      - command has only actions
      - receiver is not an abstraction
      - command is a request
      - receiver does not know any command
    example: |
      protocol Order { func carryOut() }
      final class Winch { func raise() {}; func lower() {} }
      struct Raise: Order { let winch: Winch; func carryOut() { winch.raise() } }
      struct Lower: Order { let winch: Winch; func carryOut() { winch.lower() } }
  - name: with closures
    require:
      - invoker calls a closure
    distinguish:
      - invoker holds many closures
      - invoker triggers a closure or invoker records closures
    example: |
      final class Chores {
          private var waiting: [() -> Void] = []
          func add(_ chore: @escaping () -> Void) { waiting.append(chore) }
          func run() { waiting.forEach { $0() } }
      }
  - name: with a single command
    languages: [python, javascript, ruby, php]
    require:
      - command carries a call to receiver
      - command undoes its own work
      - command is not a kind of a declared type
    example:
      language: python
      code: |
        class Winch:
            def lift(self): print("Up")
            def lower(self): print("Down")
        class Lift:
            def __init__(self, winch: Winch): self.winch = winch
            def run(self): self.winch.lift()
            def undo(self): self.winch.lower()
  - name: with one type for every command
    require:
      - command carries its own action
      - command is not a view
      - invoker holds many command
      - invoker calls command
    example: |
      struct Edit { let apply: () -> Void; let undo: () -> Void }
      struct History { var edits: [Edit]; mutating func back() { edits.popLast()?.undo() } }
  - name: with an enum
    require:
      - command is an enum
      - command holds anything
      - invoker holds many command
      - invoker switches on command or command switches on itself
    example: |
      enum Move { case ahead(Int), astern(Int) }
      struct Pilot {
          var moves: [Move]
          func replay() { for move in moves { switch move { default: print(move) } } }
      }
  - name: with Foundation's operations
    languages: [swift]
    require:
      - concrete-command is a kind of Operation|NSOperation
      - concrete-command declares main()|start()
    example: |
      final class Upload: Operation { override func main() { print("Sent") } }
flaws:
  - name: an invoker that does not keep its commands
    where: T is not any command, T holds command, T fails to keep P, P has the type command
    say: "{T} is given the command '{P}' but never stores it"
    at: P
    example: {old: orders.append(order), new: print(order)}
  - name: an invoker that never executes
    where: >-
      T is not any command, T holds command, command is an abstraction, command is not executed,
      T is not top-level code, T has a method, T has the main member M, M ends at E
    say: "{T} keeps commands but never executes one"
    at: E
    example: {old: "orders.forEach { $0.carryOut() }", new: print(orders.count)}
  - name: a command that does not reach its receiver
    where: >-
      T is a kind of command, T is not an abstraction, T has its own K, K is stored,
      K has the result X, X is a declared type, X is not implied, X has a method, K is named N,
      T does not read N, T fulfils M
    say: "{T} holds its receiver '{K}' but never calls it"
    at: M
    example: {old: "{ winch.lower() }", new: "{}"}
  - name: a command with an empty method
    where: >-
      T is a kind of command, T is not an abstraction, T keeps state, T fulfils M, M is used,
      M does not perform anything
    say: "{T}.{M} does nothing"
    at: M
    example: |
      protocol Order { func carryOut(); func undo() }
      final class Winch { func raise() {} }
      struct Raise: Order { let winch: Winch; func carryOut() { winch.raise() }; func undo() {} }
      struct Bridge { var last: Order; func run() { last.carryOut() }; func back() { last.undo() } }
  - name: an undo that does not reach the command
    where: >-
      T is not any command, T holds command, T has its own M, M is *ndo*(),
      M is not redo()|can*()|Can*(), M is not typed, M has a body, concrete-command has K, K undoes,
      K is not redo(), K is named N, T does not call the member N
    say: "{T}.{M} never calls the command's {K}"
    at: M
    example: |
      protocol Order { func carryOut(); func undo() }
      final class Winch { func raise() {}; func lower() {} }
      struct Raise: Order {
          let winch: Winch
          func carryOut() { winch.raise() }
          func undo() { winch.lower() }
      }
      struct Bridge { var last: Order; func run() { last.carryOut() }; func undo() { last.carryOut() } }
  - name: a command that acts on a receiver of its own
    where: >-
      T is a kind of command, T holds one X, T is given X, X is a declared type, X has a method,
      T fulfils M, M performs S, S is a call, S is sent to V, V is a new X,
      M does not use the held X
    say: "{T}.{M} calls a new {X}, and not the one that it was given"
    at: S
    example:
      old: "{ winch.lower() }"
      new: |-
        { Winch().lower() }
            func undo() { winch.raise() }
define:
  T hands out objects: T has the operation M, M gives V, V is many or V has the type a declared type
  # It is there to be carried out, and perhaps undone.
  T is a request: >-
    T does not have many operations, T does not hand out objects, T does not take a caller
  T takes a caller: T has the operation M, M takes X, X calls T
  T carries a call to X: T holds one X, T is given X, T calls X or T assigns to X
  T is kept by X: T is shown with X, X holds T, X is not a kind of T, X is not top-level code
  T is applied to something:
    - >-
      T has the subtype U, U keeps state, U implements M, M takes X, X is a declared type,
      X does not know T, M drives X
    - T is undone
  M undoes: M is undo*()|Undo*()|unexecute()|unExecute()|UnExecute()|revert()|rollback()|redo()
  T is undone: >-
    T has the subtype U, U implements M, M undoes, M acts, U implements K, K does not undo
  # It makes them itself. To keep other code's closures and pass them values is to have observers.
  T records closures: >-
    T has the operation M, M does not take a closure, M performs S, S is adding, S is sent to V,
    V is from a property, V has the type a closure
  X is executed:
    - >-
      X is shown with T, T does not count as X, T runs S, S is a call, S does not reach anything,
      S does not print, S does not undo, S is named N, X declares N
    - >-
      X is shown with T, T does not count as X, T runs S, S is a call, S does not undo,
      S reaches anything, S is sent to V, V is not many, V has the type Y, Y counts as X
  T carries its own action:
    - T holds a closure
    - >-
      T has the operation M, M performs S, S is public_send()|send()|getattr()|apply(),
      S depends on more than 1 N
    - T has its own M, M undoes, M acts, T is not an abstraction, T is not a kind of a declared type
  T calls the member N: T runs S, S is named N, S is not inward
  T undoes its own work: >-
    T has its own M, M undoes, M acts, T has the public operation K, K does not undo
  M uses the held X: M leads to S, S involves V, V is from a property, V has the type X
related: [memento, strategy, chain-of-responsibility]
