# Signs by which patterns of one shape are told apart.
define:
  # A member that meets a requirement of a supertype, or overrides one of its members.
  T implements M: >-
    T has its own M, M is not an initializer, M is named N, T is a kind of X, X defines N
  T wraps its own kind: T holds one X, T counts as X
  T has a sibling: T counts as X, X is not T, X has the subtype Y, Y is not T, Y is not a protocol
  T has the public operation M: T has the operation M, M is not private
  # It has a name, and something for other code to call. The class around a `main` has only helpers.
  T serves clients: >-
    T is not implied, T has M, M is a method or M is a subscript or M is computed, M is not private
  T has many operations: T has the public operation more than 3 M
  # Its kinds answer a request with a new object of another family.
  T is a factory: >-
    T has the subtype U, U implements M, U does not get its own kind from M, M gives V,
    V is not many, V has the type X, X is an abstraction or X is a view, M returns a new anything

  M loops: M performs S, S is in a loop, S is a call
  # It keeps a position, and gives what is there.
  T is an iterator:
    - T is a kind of IteratorProtocol|AsyncIteratorProtocol|GeneratorType
    - T is IteratorProtocol|AnyIterator|IndexingIterator|AnyGenerator
    - T steps through its elements
    - >-
      T has the operation M, M needs no arguments, M moves on, M looks into anything, M gives V,
      V is optional, M does not loop

  # X, or a kind of X, that is no view.
  T has the partner X: >-
    T holds one Y, Y is X or Y has the subtype X, X is a declared type, X is not a view
  T reads a property of X: >-
    T runs S, S reaches M, M is a property, S is not an assignment or M has the result a closure,
    S is sent to V, V is not self, V has the type Y, Y is X or Y has the subtype X
  T looks back at X: >-
    T has the partner X, T is a kind of P, X drives P, T implements M, M is named N, P defines N,
    M reads a property of X
  P has many orders: P has the operation more than 2 M
  # X tells it what to show through a protocol. A view model only says that it has changed, and is
  # then read.
  T is driven by X: >-
    T has the partner X, T is a kind of P, P is a protocol, X drives P, T does not look back at X,
    P has many orders or T does not read a property of X
  # It has something for a view to show or to watch.
  T prepares text: >-
    T has M, M is not private, M is not stored, M is not description()|toString(),
    M has the result String, M uses a record
  T has streams: >-
    T holds Driver|Observable|AnyPublisher|Published*|*Subject|*Relay|*LiveData|*StateFlow
