# Small steps from the facts, on which the other phrases build.
define:
  # A type's members; or a member itself. So a phrase that starts from this serves both.
  A includes M: A has M or A is M
  # Also in the helpers that it calls.
  A runs S: A includes M, M leads to S
  T declares N: T has M, M is named N
  T defines N: T has its own M, M is named N
  T has the operation M: T has M, M is a method, M is not static
  T has the property M: T has M, M is stored, M is not static
  M is a property: M is stored or M is computed
  M requires P: M takes in P, P is not defaulted
  M needs no arguments: M does not require anything
  M has the result X: M gives V, V has the type X
  M returns the value V: M performs S, S is a return, S gives V

  V is known: V has the type anything
  V is of X: V has the type X or V contains X
  # The same, but a value of which nothing is known still counts as `anything`.
  V stands for X:
    - V is of X
    - V is not known, V is X
  V is of its owner: V is from a property or V is self

  # The type of what it is sent to, and the name of the member that it uses.
  S touches X:
    - S is sent to V, V is not many, V is not self, V is not super, V is of X
    - S is named X
  S involves V: S is sent to V or S gives V or S takes in V
  S is inward: S is sent to V, V is self or V is super
  S is on an element: S is sent to V, V is an element, V is from a property
  S is on a property: S is sent to V, V is from a property
  S is on a parameter: S is sent to V, V is from a parameter
  S is given a parameter: S takes in V, V is from a parameter
  S is given self: S takes in V, V is self
  S is given its owner's data: S takes in V, V is of its owner
  S expects an answer:
    - S is sent to V, V has the type C, C is a closure, C is typed
    - S reaches M, M is not a property, M is typed
    - S reaches M, M is a property, M has the result C, C is a closure, C is typed
  S sets the property N: S is an assignment, S gives V, V is from a property, V comes from N
  S changes the property N:
    - S sets the property N
    - S is adding, S is sent to V, V is from a property, V comes from N
  S takes an element out: S is removing, S is sent to V, V is many, V is from a property

  A sets a property: A runs S, S sets the property anything
  A changes a property: A runs S, S changes the property anything
  A reads a property: A runs S, S is a read, S gives V, V is from a property
  A removes an element: A runs S, S takes an element out
  # Another member of the same object.
  M relies on K: >-
    M performs S, S is not an assignment, S is sent to V, V is self, S reaches K, K is not M
