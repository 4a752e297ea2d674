@dynamicMemberLookup
@propertyWrapper
public struct Binding<Value> {
    private let get: () -> Value
    private let set: (Value) -> Void

    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.get = get
        self.set = set
    }

    public init(projectedValue: Binding<Value>) {
        self = projectedValue
    }

    public var wrappedValue: Value {
        get { get() }
        nonmutating set { set(newValue) }
    }

    public var projectedValue: Binding<Value> { self }

    public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<
        Subject
    > {
        if let keyPath = keyPath as? ReferenceWritableKeyPath<Value, Subject> {
            return Binding<Subject>(
                get: { get()[keyPath: keyPath] }, set: { get()[keyPath: keyPath] = $0 })
        }
        return Binding<Subject>(
            get: { get()[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    }
}

@dynamicMemberLookup
@propertyWrapper
public struct Bindable<Value: AnyObject & Observable> {
    public var wrappedValue: Value

    public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }

    public var projectedValue: Bindable<Value> { self }

    public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Subject>)
        -> Binding<Subject>
    {
        Binding(
            get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    }
}

/// A view's property that is connected to the screen before the view's body runs.
@MainActor
protocol Connected {
    func connect(to place: Place)
}

@Observable
final class Cell<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }
}

/// A reference that a view, being a value, can have changed for it.
final class Link<Target> {
    var target: Target

    init(_ target: Target) {
        self.target = target
    }
}

@propertyWrapper
public struct State<Value> {
    private let link: Link<Cell<Value>>

    public init(wrappedValue value: Value) {
        link = Link(Cell(value))
    }

    public var wrappedValue: Value {
        get { link.target.value }
        nonmutating set { link.target.value = newValue }
    }

    public var projectedValue: Binding<Value> {
        Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    }
}

extension State: Connected {
    func connect(to place: Place) {
        link.target = place.screen.cell(at: place.identity, startingAs: link.target)
    }
}
