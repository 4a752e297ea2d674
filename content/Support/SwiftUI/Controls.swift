public struct Text: View, Primitive {
    private let content: String

    public init(_ content: some StringProtocol) {
        self.content = String(content)
    }

    public var body: Never { fatalError("primitive") }

    func elements(at place: Place) -> [Element] { [.text(content)] }
}

public struct Button<Label: View>: View, Primitive {
    private let title: String
    private let action: @MainActor () -> Void

    public init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void)
    where Label == Text {
        self.title = String(title)
        self.action = action
    }

    public var body: Never { fatalError("primitive") }

    func elements(at place: Place) -> [Element] { [.button(title, place.isEnabled ? action : nil)] }
}

public struct TextField<Label: View>: View, Primitive {
    private let title: String
    private let text: Binding<String>

    public init(_ title: some StringProtocol, text: Binding<String>) where Label == Text {
        self.title = String(title)
        self.text = text
    }

    public var body: Never { fatalError("primitive") }

    func elements(at place: Place) -> [Element] { [.field(title, shown: text.wrappedValue, text)] }
}

public struct VStack<Content: View>: View, Primitive {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: Never { fatalError("primitive") }

    func elements(at place: Place) -> [Element] { place.render(content) }
}

public struct HStack<Content: View>: View, Primitive {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: Never { fatalError("primitive") }

    func elements(at place: Place) -> [Element] { place.render(content) }
}

/// Shows the top screen, and a Back button if there is one beneath it.
public struct NavigationStack<Data, Root: View>: View, Primitive {
    private let root: Root
    private let top: () -> (value: Any, depth: Int)?
    private let pop: @MainActor () -> Void

    public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
    where
        Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection,
        Data.Element: Hashable
    {
        self.root = root()
        top = { path.wrappedValue.last.map { ($0, path.wrappedValue.count) } }
        pop = { path.wrappedValue.removeLast() }
    }

    public var body: Never { fatalError("primitive") }

    func elements(at place: Place) -> [Element] {
        let elements = place.render(root)
        guard let (value, depth) = top() else { return elements }
        for case .destination(let screen) in elements {
            if let view = screen(value) {
                return [.button("Back", pop)] + place.render(view, as: "\(depth)")
            }
        }
        return [.button("Back", pop)]
    }
}

extension View {
    public func disabled(_ disabled: Bool) -> some View {
        Modified { place in
            var place = place
            if disabled { place.isEnabled = false }
            return place.render(self)
        }
    }

    public func navigationDestination<D: Hashable, C: View>(
        for data: D.Type, @ViewBuilder destination: @escaping (D) -> C
    ) -> some View {
        Modified { $0.render(self) + [.destination { ($0 as? D).map(destination) }] }
    }
}
