import BookModel
import SwiftSyntax

extension TypeReference {
    /// Generic types whose last argument is what they hold many of.
    private static let collections: Set = [
        "Array", "ArraySlice", "ContiguousArray", "Set", "Dictionary", "Deque", "OrderedSet",
        "OrderedDictionary",
        "NSHashTable", "NSMapTable", "NSCache",
    ]

    init(_ type: TypeSyntax) {
        self.init()
        add(type)
        spelling = type.tokens(viewMode: .sourceAccurate).map(\.spacedText).joined().trimmingSpaces
    }

    /// A generic type that is written in an expression, as in `Set<Observer>()`.
    init(name: String, arguments: GenericArgumentClauseSyntax) {
        self.init()
        add(name: name, arguments: arguments)
        spelling = name + arguments.trimmedDescription
    }

    private mutating func add(_ type: TypeSyntax) {
        switch type.as(TypeSyntaxEnum.self) {
        case .identifierType(let type):
            add(name: type.name.bareText, arguments: type.genericArgumentClause)
        case .memberType(let type) where type.name.text == "Type":
            add(type.baseType)
        case .memberType(let type):
            let base = Self.parts(of: type.baseType).names.first.map { $0 + "." } ?? ""
            add(name: base + type.name.bareText, arguments: type.genericArgumentClause)
        case .optionalType(let type):
            isOptional = true
            add(type.wrappedType)
        case .implicitlyUnwrappedOptionalType(let type):
            isOptional = true
            add(type.wrappedType)
        case .arrayType(let type):
            isMany = true
            add(type.element)
        case .dictionaryType(let type):
            isMany = true
            mentions += Self.parts(of: type.key).mentions
            add(type.value)
        case .someOrAnyType(let type): add(type.constraint)
        case .attributedType(let type): add(type.baseType)
        case .metatypeType(let type): add(type.baseType)
        case .compositionType(let type): for element in type.elements { add(element.type) }
        case .tupleType(let type): for element in type.elements { add(element.type) }
        case .functionType(let type):
            let result = Self.parts(of: type.returnClause.type)
            function = Function(parameterCount: type.parameters.count, results: result.names)
            mentions +=
                type.parameters.flatMap { Self.parts(of: $0.type).mentions } + result.mentions
        default: break
        }
    }

    private mutating func add(name: String, arguments clause: GenericArgumentClauseSyntax?) {
        let types = clause?.arguments.compactMap { $0.argument.as(TypeSyntax.self) } ?? []
        if let element = types.last, name == "Optional" || Self.collections.contains(name) {
            if name == "Optional" { isOptional = true } else { isMany = true }
            mentions += types.dropLast().flatMap { Self.parts(of: $0).mentions }
            add(element)
        } else if name != "Void", !name.isEmpty {
            let parts = types.map(Self.parts)
            names.append(name)
            arguments += parts.flatMap(\.names)
            mentions += [name] + parts.flatMap(\.mentions)
        }
    }

    private static func parts(of type: TypeSyntax) -> TypeReference {
        var reference = TypeReference()
        reference.add(type)
        return reference
    }
}

extension TokenSyntax {
    /// An identifier without its backticks.
    var bareText: String {
        let text = text
        return text.utf8.first == UInt8(ascii: "`") ? text.filter { $0 != "`" } : text
    }

    /// The token with one space for whatever follows it, so that comments and line breaks stay out
    /// of a spelling.
    fileprivate var spacedText: String {
        trailingTriviaLength.utf8Length > 0 || tokenKind == .comma ? text + " " : text
    }
}

extension String {
    fileprivate var trimmingSpaces: String { hasSuffix(" ") ? String(dropLast()) : self }
}
