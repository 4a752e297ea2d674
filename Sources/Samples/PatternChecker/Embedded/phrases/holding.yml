# What a type keeps, is handed and refers to. All of it is seen through optionals, collections,
# aliases and weak boxes.
define:
  # A stored property or a case. A shared instance of itself is not a part of it.
  T has the part M:
    - T has M, M is stored, M is not static or M does not have the result T
    - T has M, M is a case
  M stores V:
    - M is stored, M gives V
    - M is a case, M takes in V
  T keeps the value V: T has the part M, M stores V

  T holds X: T keeps the value V, V stands for X
  T holds one X: T keeps the value V, V is not many, V stands for X
  T holds many X: T keeps the value V, V is many, V stands for X
  T holds an optional X: T keeps the value V, V is optional, V is not many, V stands for X
  T holds X for good: T keeps the value V, V is not optional, V is not many, V stands for X
  T holds X weakly: T has the part M, M is weak, M stores V, V stands for X
  T holds X privately: T has the part M, M is private, M stores V, V stands for X
  M owns V: M is strong, M is not abstract, M stores V, V does not contain anything
  T holds X strongly: T has the part M, M owns V, V stands for X
  # In two properties.
  T holds several X: >-
    T keeps the value V, V is not many, V has the type X,
    T keeps the value W, W is not V, W is not many, W has the type X
  T keeps the object V: T keeps the value V, V has the type X, X is shown
  T keeps several objects: T keeps the object V, T keeps the object W, V is not W
  T holds nothing but X: T does not keep several objects, T keeps the object V, V is of X

  M puts away V: M performs S, S changes the property anything, S takes in V
  # A value that is wrapped before it is kept, as in a weak box, cannot be followed, so any
  # parameter may be in it.
  M retains P:
    - M is an initializer, M takes in P
    - M puts away V, V is a new anything, M takes in P
    - M puts away V, V comes from N, M takes in P, P comes from N
  M is set from outside:
    - M is injected
    - M is not initialized, M carries anything or M is settable
    - M is settable, M gives V, V is many or V has the type a closure or V has the type a protocol
  # By an initializer, a setter, a method that keeps it, or a property wrapper.
  T is given X:
    - T has M, M retains P, P stands for X
    - T has the property M, M is set from outside, M gives V, V stands for X
    - >-
      T is a struct, T does not have an initializer, T has the property M, M is not initialized,
      M gives V, V stands for X

  T is made with X: T has M, M is an initializer, M requires P, P is not optional, P stands for X
  A takes X: A includes M, M is not a case, M takes in V, V stands for X
  A returns X: A includes M, M is not stored or M is abstract, M gives V, V is of X
  S refers to X:
    - S involves V, V is a new X
    - S gives V, S is a mention or V is a type, V mentions X
    - S is sent to V, V is not self, V is not super, V is not many, V mentions X
  M names X:
    - M takes in V or M gives V, V mentions X
    - M performs S, S refers to X
  # It refers to it in any way.
  A knows X: A includes M, M names X, X is not A
  # It may create one only to hand it on.
  T works directly with X: T knows X, T holds X or T takes X or T returns X or T uses X
