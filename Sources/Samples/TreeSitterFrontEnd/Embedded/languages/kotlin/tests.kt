// kotlin.test's annotations, which only a test framework's library declares, and a `main` that runs
// their methods.
package kotlin.test

import java.io.File
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier

annotation class Test

annotation class BeforeTest

annotation class AfterTest

annotation class Ignore

private fun java.lang.reflect.AnnotatedElement.has(name: String) =
    annotations.any { it.annotationClass.java.simpleName == name }

private fun runTest(type: Class<*>, test: java.lang.reflect.Method) {
    val instance =
        if (Modifier.isStatic(test.modifiers)) null
        else type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
    type.methods.filter { it.has("BeforeTest") }.forEach { it.invoke(instance) }
    try {
        test.apply { isAccessible = true }.invoke(instance)
    } finally {
        type.methods.filter { it.has("AfterTest") }.forEach { it.invoke(instance) }
    }
}

/** The argument is the folder of the sample's classes. */
fun main(arguments: Array<String>) {
    val folder = File(arguments[0])
    val files = folder.walk().filter { it.extension == "class" }.toList()
    val names = files.map { it.relativeTo(folder).path.replace('/', '.') }.sorted()
    val types = names.map {
        Class.forName(it.removeSuffix(".class"), false, Test::class.java.classLoader)
    }
    var (started, failed) = 0 to 0
    for (type in types.filter { !Modifier.isAbstract(it.modifiers) }) {
        val methods = (type.methods + type.declaredMethods).distinct()
        for (test in methods.filter { it.has("Test") }.sortedBy { it.name }) {
            started++
            if (test.has("Ignore") || type.has("Ignore")) continue
            try {
                runTest(type, test)
            } catch (thrown: InvocationTargetException) {
                failed++
                val frames = thrown.targetException.stackTrace
                val frame = frames.firstOrNull { it.className == test.declaringClass.name }
                val place = "${frame?.fileName ?: "main.kt"}:${frame?.lineNumber ?: 1}"
                System.err.println("Failed at $place: ${thrown.targetException}")
            }
        }
    }
    if (started == 0)
        System.err.println("patternbook: not run: it has tests that are not kotlin.test's")
    if (failed > 0) System.exit(1)
}
