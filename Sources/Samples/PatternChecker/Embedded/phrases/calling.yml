# Whom a type or a member calls, and how. X may also be the name of the member that is used, such as
# save().
define:
  A makes the call S: A runs S, S is a call
  A calls X: A makes the call S, S touches X
  # It touches any member of X, or reads a property of its own that holds one.
  A uses X:
    - A runs S, S touches X
    - A makes the call S, S is inward, S reaches K, K is stored, K has the result X
    - >-
      A includes M, M is not an initializer, M performs S, S is a read, S gives V,
      V is from a property, V is of X
  A assigns to X: A runs S, S is an assignment, S touches X
  A switches on X: A runs S, S is a switch, S gives V, V stands for X

  A asks X: A makes the call S, S expects an answer, S touches X
  A drives X:
    - A assigns to X
    - A makes the call S, S does not expect an answer, S touches X
  A triggers X: A makes the call S, S does not take in anything, S touches X
  A operates X: >-
    A makes the call S, S is sent to V, V is not from a parameter, V is not an element, S touches X
  A feeds X: >-
    A makes the call S, S takes in V, V is from a parameter or V is from a property, S touches X
  A passes its arguments to X: A makes the call S, S is given a parameter, S touches X
  A hands itself to X: A makes the call S, S is on a parameter, S is given self, S touches X
  A announces its changes to X: A makes the call S, S is in a property observer, S touches X
  A guards its use of X: A runs S, S is after a test, S touches X

  A uses each X: A runs S, S is on an element, S touches X
  A notifies each X: >-
    A makes the call S, S is on an element, S does not expect an answer, S touches X
  M stops early:
    - M performs S, S is a return, S is in a loop, S is after a test
    - M performs S, S is searching, S is sent to V, V is many
  A tries each X in turn: >-
    A includes M, M stops early, M makes the call S, S is on an element, S touches X

  # A step that uses a member of its own name.
  M passes on S: M is named N, M performs S, S is named N
  A relays to X: A includes M, M passes on S, S is not an assignment, S touches X
  A relays to each of its parts: A includes M, M passes on S, S is on an element
  A computes its result from X: >-
    A includes M, M gives V, V is known, M passes on S, S is on a property, S touches X

  S works on the kept X: >-
    S is sent to V, V is from a property or V is shared, V is not many, V is of X
  T runs several steps of X: >-
    T has the operation M, M makes the call S, S is on a property, S is not on an element,
    S works on the kept X, S is named N, M makes the call R, R is not on an element,
    R works on the kept X, R is not named N
  A uses several members of X: >-
    A runs S, S works on the kept X, S is named N, A runs R, R works on the kept X, R is named K,
    K is not N
  T wraps a function in another: >-
    T has M, M takes in P, P is not many, P comes from N, M gives R, R has the type C,
    C is a closure or P has the type C, M performs S, S is a call, S is in a closure,
    S is sent to V, V comes from N
