import Host

/// One process of `dot`, which lays out all of its graphs or fails.
struct DotRun {
    private static let largestPicture = 16 << 20

    let executable: String
    let timeLimit: Duration

    /// The SVG of each graph. A fault's line means something only where there is one graph.
    func layOut(_ graphs: [DOTSource]) throws(DiagramFault) -> [[UInt8]] {
        do {
            return try Disk.withTemporaryFolder { try layOut(graphs, in: $0) }
        } catch {
            throw error as? DiagramFault
                ?? DiagramFault(message: "Graphviz could not be run: \(error)")
        }
    }

    private func layOut(_ graphs: [DOTSource], in folder: String) throws -> [[UInt8]] {
        let names = graphs.indices.map(String.init)
        for (name, graph) in zip(names, graphs) {
            try Disk.write(graph.text, to: "\(folder)/\(name)")
        }
        // A resolution means nothing to an SVG, and at any other than this, Graphviz 2.43 crops the
        // picture.
        var dot = Subprocess(executable, arguments: ["-Tsvg", "-Gdpi=72", "-O"] + names)
        dot.folder = folder
        // With this variable Graphviz runs in web server mode, and reads no file that a graph
        // names.
        dot.environment = ["SERVER_NAME": "patternbook"]
        // With this, old versions read files all the same, and new ones refuse to run.
        dot.withheldVariables = ["GV_FILE_PATH"]
        dot.timeLimit = timeLimit
        let outcome = try dot.run()

        switch outcome.ending {
        case .exited(0):
            return try names.map { try picture(of: "\(folder)/\($0)") }
        case .exited:
            let log = String(decoding: outcome.errors, as: UTF8.self)
            throw DiagramFault(graphvizLog: log, lineCount: graphs.first?.lineCount ?? 1)
        case .signalled(let number):
            throw DiagramFault(
                message: "Graphviz was stopped by signal \(number) while it drew this graph")
        case .timedOut, .tooMuchOutput:
            let message =
                "laying out this graph took more than \(timeLimit.components.seconds) s; "
                + "make it smaller"
            throw DiagramFault(message: message, isOverLimit: true)
        }
    }

    private func picture(of graph: String) throws -> [UInt8] {
        guard Disk.kind(of: graph + ".svg") != nil else {
            throw DiagramFault(message: "Graphviz wrote no picture")
        }
        let svg = try Disk.read(graph + ".svg", limit: Self.largestPicture + 1)
        guard svg.count <= Self.largestPicture else {
            let message =
                "this graph's picture is larger than \(Self.largestPicture >> 20) MiB; "
                + "make it smaller"
            throw DiagramFault(message: message, isOverLimit: true, dependsOnlyOnInput: true)
        }
        return svg
    }
}
