import BookModel
import SequenceAlgorithms

/// A type as UML draws it: its name, its properties and its methods, one above the other.
struct TypeBox {
    /// Adopted so often that arrows to them would hide the design.
    private static let commonSupertypes: Set = [
        "AnyObject", "class", "NSObject", "Sendable", "Equatable", "Hashable", "Comparable",
        "Identifiable", "Codable",
        "Encodable", "Decodable", "CaseIterable", "CustomStringConvertible", "Error", "String",
        "Int", "Double",
        "Character",
    ]
    /// In a compartment of a diagram that shows only the key members.
    private static let mostKeyLines = 6
    /// More than this seldom fit the width of a page.
    private static let mostKeyBoxes = 6
    /// diagram.css finds a box's heading and its secondary text by these colours.
    private static let headingFill = "#eceef1"
    private static let secondaryColour = "#555b66"

    let name: String
    /// Nil if it is declared elsewhere.
    private let type: ResolvedType?
    private let role: (name: String, className: String)?

    /// The declared types, and then those from elsewhere that they descend from or that play a
    /// role.
    static func all(in diagram: ClassDiagram) -> [TypeBox] {
        let (graph, roles) = (diagram.graph, diagram.pattern?.roles ?? [])
        let assignment = roles.flatMap { role in
            role.types.map { ($0, (role.name.inWords, diagram.colours.className(of: role.name))) }
        }
        let roleOfType = Dictionary(assignment) { first, _ in first }
        let declared = graph.types.filter { $0.kind != .topLevel && $0.kind != .alias }
        let supertypes = declared.flatMap(\.declaration.supertypes).map(\.value).filter {
            !commonSupertypes.contains($0)
        }
        return (declared.map(\.name) + supertypes + assignment.map(\.0))
            .distinct().filter { $0 != Declaration.topLevelName }
            .map { TypeBox(name: $0, type: graph[$0], role: roleOfType[$0]) }
    }

    /// The boxes of a diagram that shows only what matters to its pattern. It keeps the roles and
    /// the types that connect two of them, and the roles' supertypes while there is room.
    static func keyBoxes(in diagram: ClassDiagram) -> [TypeBox] {
        let boxes = all(in: diagram)
        guard diagram.pattern != nil, boxes.count > mostKeyBoxes else { return boxes }
        var neighbouringRoles = boxes.map { _ in Set<Int>() }
        for arrow in Arrow.all(in: diagram.graph, between: boxes) {
            for (near, far) in [(arrow.source, arrow.target), (arrow.target, arrow.source)]
            where boxes[far].role != nil {
                neighbouringRoles[near].insert(far)
            }
        }
        let needed = boxes.indices.filter {
            boxes[$0].role != nil || neighbouringRoles[$0].count > 1
        }
        // Supertypes stand side by side, and their names are often long.
        let room = min(2, max(0, mostKeyBoxes - needed.count))
        let supertypes = boxes.filter { $0.role != nil }
            .flatMap { $0.type?.declaration.supertypes ?? [] }.map(\.value)
        let others = boxes.indices.filter {
            !needed.contains($0) && supertypes.contains(boxes[$0].name)
        }
        return (needed + others.prefix(room)).sorted().map {
            boxes[$0]
        }
    }

    var sentence: String {
        let kind = type.map {
            $0.kind == .extension ? "is extended" : "is \(Self.withArticle($0.keyword))"
        }
        return "\(name) \(kind ?? "is declared elsewhere")"
            + (role.map { " and plays \($0.name)" } ?? "")
    }

    /// Without `keyMembers`, it lists all members in full.
    func dot(id: Int, anchor: String?, keyMembers: KeyMembers?) -> String {
        let classes = ["pb-type"] + (role.map { [$0.className] } ?? [])
        let link = anchor.map { ", URL=\"#\($0.dotEscaped)\"" } ?? ""
        let members =
            type.map { type in
                type.members.filter { $0.isDrawn && keyMembers?.contains($0, of: type) != false }
            } ?? []
        let compartments = [members.filter(\.isData), members.filter { !$0.isData }]
            .filter { !$0.isEmpty }.map { Self.compartment($0, isBrief: keyMembers != nil) }
        let rows = ([heading] + compartments).map { "<TR>\($0)</TR>" }
            .joined()
        let table =
            #"<TABLE BORDER="0" CELLBORDER="1" CELLSPACING="0" CELLPADDING="5">\#(rows)</TABLE>"#
        return "t\(id) [class=\"\(classes.joined(separator: " "))\", "
            + "tooltip=\"\(sentence.dotEscaped)\"\(link), label=<\(table)>]"
    }

    private var heading: String {
        let stereotype = type.flatMap { $0.keyword == "class" ? nil : "«\($0.keyword.dotEscaped)»" }
        let lines = [
            stereotype.map {
                #"<FONT POINT-SIZE="12" COLOR="\#(Self.secondaryColour)">\#($0)</FONT>"#
            },
            type == nil ? name.dotEscaped : "<B>\(name.dotEscaped)</B>",
            role.map { #"<FONT POINT-SIZE="12"><I>\#($0.name.dotEscaped)</I></FONT>"# },
        ]
        let rows = lines.compactMap { $0 }.map { "<TR><TD>\($0)</TD></TR>" }.joined()
        let fill = type == nil && role == nil ? "" : " BGCOLOR=\"\(Self.headingFill)\""
        return
            #"<TD\#(fill)><TABLE BORDER="0" CELLSPACING="0" CELLPADDING="1">\#(rows)</TABLE></TD>"#
    }

    private static func compartment(_ members: [ResolvedMember], isBrief: Bool) -> String {
        let distinct = MemberLine.all(for: members, isBrief: isBrief)
        let isCut = isBrief && distinct.count > mostKeyLines
        let shown = isCut ? distinct.prefix(mostKeyLines - 1) : distinct[...]
        var lines = shown.map { $0.isStatic ? "<U>\($0.text.dotEscaped)</U>" : $0.text.dotEscaped }
        if shown.count < distinct.count { lines.append("… \(distinct.count - shown.count) more") }
        let rows = lines.map {
            #"<TR><TD ALIGN="LEFT"><FONT POINT-SIZE="12">\#($0)</FONT></TD></TR>"#
        }.joined()
        return #"<TD><TABLE BORDER="0" CELLSPACING="0" CELLPADDING="1">\#(rows)</TABLE></TD>"#
    }

    private static func withArticle(_ kind: String) -> String {
        (kind.first.map("aeio".contains) == true ? "an " : "a ") + kind
    }
}

extension ResolvedType {
    fileprivate var keyword: String {
        (declaration.isAbstract && kind == .class ? "abstract " : "")
            + (declaration.keyword ?? kind.rawValue)
    }
}

extension ResolvedMember {
    fileprivate var isData: Bool { written.isProperty || written.kind == .enumCase }

    /// UIKit requires `init(coder:)` of every view, so it says nothing about the design.
    fileprivate var isDrawn: Bool {
        let isCoderInitializer =
            written.modifiers.contains("required") && written.parameters.first?.label == "coder"
        return !written.isImplied && !isCoderInitializer
    }
}
