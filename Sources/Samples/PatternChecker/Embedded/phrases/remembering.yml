# How a type's own state changes.
define:
  # After it has been made, and not to something that it is handed.
  T changes its X: >-
    T has M, M is not an initializer, M performs S, S is an assignment,
    S is not in an initial value, S is sent to R, R is self, S takes in anything,
    S is not given a parameter, S gives V, V stands for X
  T turns into another of its kind:
    - >-
      T has M, M is not static, M is not an initializer, M performs S, S is an assignment,
      S gives V, V is self
    - T has M, M is not static, M is not an initializer, M returns a new T

  # It makes X of its properties, or hands them out as an X.
  T saves its state as X:
    - >-
      T has M, M is not stored, M is not an initializer, M performs S, S is a creation,
      S is given its owner's data, S gives V, V has the type Y, Y is X or Y is a kind of X
    - >-
      T has M, M is not stored, M is not an initializer, M needs no arguments,
      M returns the value V, V is from a property, V is not an element, M has the result X
  M sets a property from N: M performs S, S sets the property anything, S takes in V, V comes from N
  M sets one X: >-
    M performs S, S sets the property anything, S gives V, V is not many, V has the type X
  M sets many X: M performs S, S sets the property anything, S gives V, V is many, V has the type X
  # To keep an object as it is given is only to be connected to it.
  M unpacks P:
    - M takes in P, P is not many, P has the type X, M does not set one X
    - M takes in P, P is many, P has the type X, M does not set many X
  T restores its state from X:
    - T has M, M sets a property from N, M unpacks P, P comes from N, P is of X
    - >-
      T has M, M is a method, M sets a property from N, M takes in P, P comes from N,
      P has the type a struct, P is of X
    - >-
      T has M, M sets a property from N, M performs S, S gives V, V is an element,
      V is from a property, V comes from N, V is of X
  V is plain data:
    - V is many or V has the type Data
    - V has the type X, V has the type Y, X is not Y
  T round-trips its state: >-
    T has M, M is not stored, M needs no arguments, M gives V, V is plain data, M reads a property,
    V has the type X, T has K, K does not have several parameters, K unpacks P, P is plain data,
    P has the type X, K sets a property

  T answers a question: T has M, M is not stored, M has the result Bool
  M moves on: M performs S, S sets the property anything, S gives V, V is not an element
  T steps through its elements: >-
    T has the operation M, M does not take in anything, M is typed, M gives R,
    R is optional or T answers a question, M moves on, M returns the value V, V is from a property,
    M does not remove an element
