/// Makes a view for each element. A view's state belongs to its element's identifier.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View, Primitive {
    private let rows: () -> [(id: ID, view: Content)]

    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        rows = { data.map { ($0[keyPath: id], content($0)) } }
    }

    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }

    public init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    )
    where
        Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Element: Identifiable,
        ID == C.Element.ID, C.Index: Hashable
    {
        rows = {
            data.wrappedValue.indices.map { index in
                (data.wrappedValue[index].id, content(data[dynamicMember: \.[index]]))
            }
        }
    }

    public var body: Never { fatalError("primitive") }

    func elements(at place: Place) -> [Element] {
        rows().flatMap { place.render($0.view, as: String(reflecting: $0.id)) }
    }
}
