import BookModel
import SequenceAlgorithms

/// A member as its type's box lists it.
struct MemberLine {
    private static let longest = 46

    let text: String
    let isStatic: Bool

    /// Members that would look alike, as overloads do, are written out in full.
    static func all(for members: [ResolvedMember]) -> [MemberLine] {
        let distinct = members.distinct(by: \.written.signature)
        let heads = distinct.map { shortened($0.head(showingTypes: false)) }
        let counts = Dictionary(heads.map { ($0, 1) }, uniquingKeysWith: +)
        return zip(distinct, heads).map { member, head in
            let isOverloaded = counts[head] != 1
            let text =
                member.head(showingTypes: isOverloaded) + (member.shownType.map { ": " + $0 } ?? "")
            return MemberLine(
                text: isOverloaded ? text : shortened(text), isStatic: member.isStatic)
        }
    }

    private static func shortened(_ text: String) -> String {
        text.count > longest ? text.prefix(longest - 1) + "…" : text
    }
}

extension ResolvedMember {
    /// Parameters go by their labels, or by their types if there are no labels.
    fileprivate func head(showingTypes: Bool) -> String {
        let parameters = written.parameters
        let types = parameters.map { $0.type.spelling.isEmpty ? $0.name : $0.type.spelling }
        if written.kind == .enumCase {
            return written.name + (types.isEmpty ? "" : "(\(types.joined(separator: ", ")))")
        }
        let name = (written.isPrivate ? "− " : "+ ") + written.name
        if written.isProperty { return name }
        guard showingTypes || parameters.allSatisfy({ $0.label == "_" }) else {
            return "\(name)(\(parameters.map { $0.label + ":" }.joined()))"
        }
        let full = zip(parameters, types).map { parameter, type in
            parameter.label == "_" ? type : "\(parameter.label): \(type)"
        }
        return "\(name)(\(full.joined(separator: ", ")))"
    }

    /// A collection whose own type is not known gets UML's mark for many.
    fileprivate var shownType: String? {
        if let spelling = written.type?.spelling, !spelling.isEmpty { return spelling }
        guard written.isProperty else { return nil }
        return written.impliedSpelling ?? value.types.first.map { value.isMany ? $0 + "[*]" : $0 }
    }
}
