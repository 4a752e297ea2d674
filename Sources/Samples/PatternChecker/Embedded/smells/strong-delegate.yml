sign: a class keeps a delegate that it is given in a property that is not weak
remedy: declare the property 'weak var', and limit its protocol to AnyObject
find:
  - where: >-
      T is not a struct, T is not an enum, T has its own M, M owns V, V is not many,
      V has the type X, X is a protocol or X is not shown, X is *Delegate or M is delegate(),
      X is not a closure, M does not make its own
    say: "'{M}' is held strongly, so the delegate and its owner keep each other alive"
define:
  M makes its own: M performs S, S is a creation
