title: Reducer
category: architectural
intent: Let data flow one way, so that state changes only when one function applies an action to it.
roles:
  state: Everything that can change.
  action: Says what has happened.
  reducer: {also: top-level, about: Gives the next state for an action.}
  store: {count: 0+, about: Keeps the state and is sent the actions.}
example: |
  struct Lock { var level = 0 }
  enum Order { case fill, drain }
  func next(_ lock: Lock, after order: Order) -> Lock {
      switch order {
      case .fill: Lock(level: lock.level + 1)
      case .drain: Lock(level: lock.level - 1)
      }
  }
  final class Keeper {
      private(set) var lock = Lock()
      func send(_ order: Order) { lock = next(lock, after: order) }
  }
require:
  - state is a declared type
  - action is a declared type
forbid:
  - anything changes state behind its keeper's back: only an action may change it
forms:
  - name: with a function of the state and an action
    require:
      - reducer branches on action
      - reducer evolves state
      - store holds one state
      - store takes action
  - name: with a state that applies the actions itself
    roles: {store: {count: 1+}}
    require:
      - state is a struct
      - state branches on action
      - store holds one state
      - store takes action
    example: |
      enum Order { case fill }
      struct Lock { var level = 0; mutating func apply(_ order: Order) { switch order { case .fill: level += 1 } } }
      final class Keeper { private var lock = Lock(); func send(_ order: Order) { lock.apply(order) } }
  - name: with a store that is its own reducer
    require:
      - reducer holds one state
      - state is a struct
      - reducer branches on action
      - reducer updates state only for actions
    example: |
      enum Order { case fill }
      struct Lock { var level = 0 }
      final class Keeper {
          private(set) var lock = Lock()
          func send(_ order: Order) { switch order { case .fill: lock.level += 1 } }
      }
flaws:
  - name: a store that does not apply an action
    where: >-
      store has its own M, M has a body, M takes in P, P has the type action,
      P does not reach the state
    say: "{store}.{M} takes an action but never changes the state with it"
    fix: store what the reducer returns
    at: M
    example: {old: "lock = next(", new: "_ = next("}
define:
  M tells apart X:
    - >-
      M takes in P, P comes from N, M performs S, S is a switch, S gives V, V comes from N,
      P has the type X
    - M takes X, M performs S, S is a mention, S gives V, V has the type Y, Y is a kind of X
  T branches on X: T has M, M tells apart X
  T evolves X: T has M, M tells apart A, M takes X, X is not A, M has the result X or M assigns to X
  M writes X:
    - >-
      M performs S, S is an assignment, S is not in an initial value, S is sent to V or S gives V,
      V has the type X
  T writes X at will: T has the public operation M, M does not tell apart anything, M writes X
  T updates X only for actions: >-
    T has M, M tells apart anything, M writes X, T does not write X at will
  T changes X behind its keeper's back: >-
    T runs S, S is an assignment, S is sent to R, R is from a property or R is shared,
    S is sent to V or S gives V, V has the type X, X is not T, T does not hold X
  P reaches the state:
    - P flows into S, S sets the property anything or S is adding
    - P flows into S, S is a call, S is on a property, S does not expect an answer
    - P flows into S, S is a return, S belongs to M, P belongs to M
related: [state, command, mvvm, observer]
