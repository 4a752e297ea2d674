title: State
category: behavioural
intent: Let an object change how it behaves by swapping the object that stands for its state.
usual-names: "*State|State*|ConcreteState*"
roles:
  context: Hands its work to its current state.
  state: What every state can do.
  concrete-state: {count: 2+, about: The behaviour in one state.}
example: |
  protocol Lock { func turn() -> Lock }
  struct Open: Lock { func turn() -> Lock { Shut() } }
  struct Shut: Lock { func turn() -> Lock { Open() } }
  struct Gate {
      private var lock: Lock = Shut()
      mutating func turnKey() { lock = lock.turn() }
  }
forms:
  - name: with a type for each state
    require:
      - context holds one state
      - context is not an enum
      - context uses state
      - concrete-state is a kind of state
      - context lets its state change
    distinguish:
      - context is not a kind of state or context changes its state
      - state is not a factory
      - concrete-state does not chain to its own kind
      - context moves from one state to another: without transitions it is a strategy
  - name: with states that give the next one
    require:
      - concrete-state is a kind of state
      - some concrete-state leads on to some concrete-state
      - state is not held in vain: whatever keeps the current state must ask it
    example: |
      protocol Lock { func turn() -> Lock }
      struct Open: Lock { func turn() -> Lock { Shut() } }
      struct Shut: Lock { func turn() -> Lock { Open() } }
  - name: with one type for every state
    roles: {concrete-state: {count: 1+}}
    require:
      - state takes context
      - context holds one state
      - context holds many state
      - context calls state
      - concrete-state is a kind of state
    example: |
      protocol Phase { func enter(_ lamp: Lamp) }
      struct Colour: Phase { let name: String; func enter(_ lamp: Lamp) { print(name) } }
      final class Lamp {
          var phases: [Phase] = []
          var phase: Phase?
          func step() { phase = phases.popLast(); phase?.enter(self) }
      }
  - name: with an enum
    require:
      - state is an enum
      - context holds one state
      - context changes its state or context announces its changes to anything
      - context switches on state or state switches on itself
    example: |
      enum Lock { case open, shut }
      struct Gate {
          var lock = Lock.shut
          mutating func turnKey() { switch lock { case .open: lock = .shut; case .shut: lock = .open } }
      }
  - name: with an enum that knows its transitions
    require:
      - state is an enum
      - state switches on itself
      - state turns into another of its kind
    example: |
      enum Lock {
          case open, shut
          mutating func turn() { switch self { case .open: self = .shut; case .shut: self = .open } }
      }
  - name: with GameplayKit
    languages: [swift]
    require:
      - concrete-state is a kind of GKState
      - concrete-state has a method
    example: |
      final class Open: GKState { override func didEnter(from state: GKState?) {} }
      final class Shut: GKState { override func didEnter(from state: GKState?) {} }
flaws:
  - name: a context that never asks its state
    where: >-
      T is not any state, T is not top-level code, T holds one state, state is an abstraction, T does not work with any state,
      state is held in vain, T has the main member M, M ends at E
    say: "{T} keeps a {state} but never hands any work to it"
    at: E
    example: {old: "lock = lock.turn()", new: "print(lock)"}
  - name: a next state that is dropped
    where: >-
      context has its own M, M performs S, S is a call, S is on a property, S touches state, S gives V, V has the type state,
      S does not have its answer used
    say: "{context}.{M} gets the next state from {S} but does not keep it"
    at: S
    example: {old: "lock = lock.turn()", new: "_ = lock.turn()"}
  - name: a state that is never entered
    where: concrete-state is never made, state has the subtype U, U is named elsewhere, U is not an abstraction
    say: "nothing ever changes to the state {concrete-state}"
    fix: add the transition that leads to it
    at: concrete-state
    example: {old: "{ Open() }", new: "{ self }"}
  - name: a transition that nothing asks for
    where: >-
      state has its own K, K is a method, K has the result state, K is not static, K is not used, context holds one state,
      context has its own M, M is not an initializer, M does not fill anything, M performs S, S is an assignment, S gives V, V has the type state
    say: "{context} sets its state itself, and never asks the current state for the next one with {K}"
    at: S
    example: |
      protocol Lock { func turn() -> Lock; var isOpen: Bool { get } }
      struct Open: Lock { let isOpen = true; func turn() -> Lock { Shut() } }
      struct Shut: Lock { let isOpen = false; func turn() -> Lock { Open() } }
      struct Gate {
          private var lock: Lock = Shut()
          var isOpen: Bool { lock.isOpen }
          mutating func turnKey() { lock = Shut() }
      }
define:
  T moves from one X to another:
    - T changes its X
    - T holds one X, X has the subtype U, U creates V, V is not U, V is a kind of X
    - T holds one X, X has the subtype U, U knows Y, T counts as Y, U drives Y
    - T holds one X, T is given X, T has the operation M, M creates U, U is a kind of X
  T chains to its own kind: T holds one X, T counts as X, T forwards to X
  T leads on to X: T implements M, T gets its own kind from M, M returns a new X, X does not wrap its own kind
  X is held in vain: X is shown with T, T is not top-level code, T holds one X, T does not count as X, X is not asked
  X is asked: X is shown with T, T does not count as X, T works with X or T calls X or T calls what X declares
  T lets its X change: T is given X or T moves from one X to another
  T calls what X declares: T makes the call S, S does not reach anything, S is named N, T is shown with X, X defines N
related: [strategy, flyweight]
