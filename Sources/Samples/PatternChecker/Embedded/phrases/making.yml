# How a type makes objects, and how it is made.
define:
  A creates X: A runs S, S involves V, V is a new X
  M returns a new X: M returns the value V, V is a new X
  # A new object, by every type that it is.
  M produces X:
    - M returns a new X
    - M returns a new Y, Y is a kind of X or M has the result X
  T gets its own kind from M: T has M, M has the result X, T counts as X
  # An instance's copy of itself is no product.
  T has the maker M: >-
    T has M, M returns a new anything, M is static or T does not get its own kind from M
  T makes X: T has the maker M, M produces X
  T chooses which X to make: T has the maker M, M switches on anything, M produces X

  M looks into N: M performs S, S gives V, V is an element, V is from a property, V comes from N
  # It hands out an element of a collection that it keeps, and the element stays there.
  T caches X: >-
    T has M, M is not stored, M gives R, R is not many, M looks into N,
    M does not remove an element, T has K, K is stored, K is named N, K gives V, V is many,
    V has the type X, R has the type Y, X is Y or X is a kind of Y

  T offers itself as M: >-
    T has its own M, M is static, M gives V, V is not many, V has the type X, T counts as X
  T stores itself in M: T offers itself as M, M is stored
  T stores itself twice: T stores itself in more than 1 M
  T is the global M: >-
    T is shown with G, G is top-level code, G has its own M, M is a property, M has the result T
  T is several globals: T is the global more than 1 M
  # The instance may also be kept in a global or in a nested type, behind an accessor.
  T shares one instance:
    - T is not an enum, T stores itself in anything, T does not store itself twice
    - >-
      T is not an enum, T does not store itself in anything, T offers itself as M,
      M does not return a new anything
    - >-
      T is not an enum, T does not store itself in anything, T is the global anything,
      T is not several globals
  T hides its initializer: T has its own M, M is an initializer, M is private
  # It only exists because a superclass or a protocol insists.
  M is unusable: M carries @available or M calls fatalError()
  T lets anyone create it:
    - T has its own M, M is an initializer, M is not private, M is not unusable
    - >-
      T has its own M, M is static, M is not private, M is not stored, M returns a new T,
      M does not change a property

  M has several parameters: M takes in P, M takes in Q, P is not Q
  M reads a parameter: M performs S, S is a read, S is on a parameter
  T has the possible copier M:
    - >-
      T has its own M, M is not static, M is not stored, M is not an initializer,
      M needs no arguments or M takes NSZone
    - >-
      T is a class, T has its own M, M is not static, M is not stored, M is not an initializer,
      M reads a property
  # Something goes into the new object unchanged, unless there is nothing to put there.
  M carries state over:
    - M performs S, S is a creation, S does not take in anything
    - M performs S, S is a creation, S takes in V, V is of its owner or V is a new anything
    - M performs S, S is sent to V, V is a new anything, S is given its owner's data
  T copies itself:
    - >-
      T has its own M, M is an initializer, M does not have several parameters,
      M takes in P, P has the type T, P is not many, M reads a parameter
    - T copies itself in anything
  T copies itself in M:
    - T has the possible copier M, M returns a new X, T counts as X, M carries state over
    - T is a struct, T has the possible copier M, M returns the value V, V is self
    - T has the possible copier M, M performs S, S is copying, S is sent to V, V is super

  # It changes a property, or calls something that may.
  M changes state:
    - M leads to S, S changes the property anything
    - M is not typed, M leads to S, S is a call, S is on a property
  T chains M: >-
    T has the operation M, T gets its own kind from M, M gives R, R is not many,
    M returns the value V, V is self or V is a new T
  T has the setting M:
    - T has the operation M, M is not private, M changes state
    - T has the property M, M is settable
  T is set up step by step:
    - T has the setting M, T has the setting K, K is not M
    - T chains M, M is not private
  T chains its setters:
    - T chains M, M takes in anything, T chains K, K is not M, K takes in anything
    - T chains M, M takes in P, P mentions *KeyPath
  M is made of its owner's state:
    - M performs S, S is a creation, S is given its owner's data
    - M returns the value V, V is from a property, V is not an element
    - M returns a new anything, M reads a property
  T builds X from what it keeps: >-
    T has M, M is not static, M is not stored, M needs no arguments,
    T does not get its own kind from M, M is made of its owner's state, M gives V, V is of X
  T is built from X: >-
    T has M, M is an initializer, M performs S, S is a read, S is on a parameter, S is named N,
    M performs R, R is a read, R is on a parameter, R is not named N, S touches X
