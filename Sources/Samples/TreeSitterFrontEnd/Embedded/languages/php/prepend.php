<?php
// Loaded before each PHP sample. It lets the sample use the book's modules and packages, and a
// program's other files. The function keeps its variables out of the sample.
(static function (): void {
    $listed = __DIR__ . '/autoloaders.txt';
    foreach (is_file($listed) ? file($listed, FILE_IGNORE_NEW_LINES) : [] as $autoloader) {
        require_once $autoloader;
    }
    if (getenv('TRACE')) {
        require __DIR__ . '/trace.php';
    }
    $folders = array_filter([getenv('SAMPLE') . '/src', __DIR__ . '/modules'], 'is_dir');
    if (!$folders) {
        return;
    }
    $paths = [get_include_path(), ...$folders, ...glob(__DIR__ . '/modules/*')];
    set_include_path(implode(PATH_SEPARATOR, $paths));

    // A class is loaded from the file that declares it, whatever that file's name is.
    spl_autoload_register(static function (string $class) use ($folders): void {
        $names = explode('\\', $class);
        $name = preg_quote(array_pop($names));
        $declaration = "/^[\\w\\h]*\\b(?:class|interface|trait|enum)\\s+$name\\b/m";
        foreach ($folders as $folder) {
            $tree = new RecursiveDirectoryIterator($folder, FilesystemIterator::SKIP_DOTS);
            foreach (new RecursiveIteratorIterator($tree) as $path => $_) {
                $code = file_get_contents($path);
                preg_match('/\bnamespace\s+([\w\\\\]+)\s*[;{]/', $code, $namespace);
                $isInNamespace = ($namespace[1] ?? '') === implode('\\', $names);
                if ($isInNamespace && preg_match($declaration, $code)) {
                    require_once $path;
                    return;
                }
            }
        }
    });
})();
