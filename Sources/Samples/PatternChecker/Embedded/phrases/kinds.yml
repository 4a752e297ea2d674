# What a type is, and what it declares.
define:
  T is a declared type: >-
    T is a protocol or T is a class or T is a struct or T is an enum or T is an actor
  T is an abstraction:
    - T is a protocol or T is abstract
    - T has the subtype anything, T is not standard
  # It is there to hold data, and not to fetch or to show it.
  T is a record: >-
    T is a struct or T is a class, T keeps state, T does not serve others, T is not a view
  T serves others:
    - T has the operation M, M takes in P, P has the type a closure
    - T has the operation M, M has the result X, X is not T, X is shown
  C is a function: C is a closure, C is not parameterless, C is typed
  C is an action: C is a closure, C is parameterless, C is not typed
  # It may play a role only where the role admits top-level code.
  T is a usage example: T is top-level code or T is a test case
  # The code works with it but does not show it, and it is not from a known library.
  T is an undeclared part: >-
    T is not shown, T is not standard, T is not a framework type,
    T is not *Exception|*Error|*Logger, T is shown with U, U holds T or U creates T or U returns T,
    U uses T or U returns T
  # A test double or a null object. No flaw is reported in one.
  T is a stand-in:
    - T is Mock*|Fake*|Stub*|Spy*|Dummy*|*Mock|*Fake|*Stub|*Spy|*mock*|*fake*|*stub*
    - T is Null*|Noop*|NoOp*|*null*|*noop*|*Test|*Tests
  # Its elisions are ignored, unless `roles=` names it. It is either example code, or a type whose
  # shown methods are all that the example code calls.
  T is a demonstration:
    - T has anything, T does not have more to show
    - >-
      T has its own M, M is a method, T does not have a hollow member,
      T is shown with G, G is a usage example, G calls a declared type, G does not miss a member
  T has more to show: T has M, M is not a method or M is not static or M is typed
  T has a hollow member: >-
    T has M, M is abridged, M is not an initializer, M does not perform anything
  G misses a member: >-
    G runs S, S is named anything, S does not reach anything, S is sent to V, V is not many,
    V has the type X, X is abridged

  # Itself, and the ancestors that the program shows.
  T counts as X:
    - T is X
    - T is a kind of X, X is shown, X is not standard
  T has several kinds: T has the subtype X, T has the subtype Y, X is not Y
  T is wrapped by X: T has the subtype X, X has its own M, M is stored, M has the result T
  T has several wrappers: T is wrapped by X, T is wrapped by Y, X is not Y
  T has one wrapper: >-
    T is wrapped by X, T does not have several wrappers, X does not have the subtype anything

  T is marked N:
    - T carries N
    - T has M, M carries N
  T has a method: T has M, M is a method or M is a subscript
  T has an operation with parameters: T has the operation M, M takes in anything
  T has only actions: T has the operation anything, T does not have an operation with parameters
  T keeps state: T has the property anything
  T lacks a method of X: >-
    T holds X, X has its own M, M is a method, M is not private, M is named N, T does not declare N
  T offers all of X:
    - T is a kind of X
    - T holds X, X has its own M, M is a method, M is not private, T does not lack a method of X

  # It meets a requirement of X with a member that it had anyway.
  T translates for X: >-
    T is a kind of X, T has its own M, M is named N, X defines N,
    M performs S, S is inward, S is named K, K is N or X does not define K,
    S reaches anything or T is only extended, S is not print()
  M has the step K: M relies on K, K is not stored or K is abstract
  M has several steps: M has the step K, M has the step L, K is not L
  M makes several calls: M performs S, S is a call, M performs R, R is a call, R is not S
  M has a step that gives an object: M has the step K, K has the result X, X is not standard
  # A lone step that gives an object is a factory method.
  M is an outline:
    - M is a method, M has several steps
    - M is a method, M makes several calls, M does not have a step that gives an object
  T fills in the steps of X: >-
    T counts as X, X is not T, X has its own M, M is an outline, M has the step K, K is named N,
    T has its own L, L is not stored, L is named N
  # Duck typing implies protocols too.
  T is a written protocol: T is a protocol, T is not implied
  T delegates: T holds X, X is a protocol, T calls X
  # A way out of the application. A protocol that only use cases adopt is a way in.
  T is a port: >-
    T is a protocol, T has the subtype U, U is not a protocol,
    U does not delegate or U knows a storage type
