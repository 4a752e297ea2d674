tools: [python3]
install: Python 3, as with 'apt install python3'
version: python3 -VV
locate: python3 -c 'import sys; print(sys.executable)'
# PYTHONOPTIMIZE would turn assertions off.
environment:
  {PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONOPTIMIZE: ""}
depends-on: 'PYTHON'
standard: python3 -c 'import sys; [print(name, name + ".") for name in sys.stdlib_module_names]'
files: [launcher.py]
compile: for file; do python3 -S "$SHARED/launcher.py" compile "$SAMPLE/$file"; done
# The launcher finds and runs the tests too.
run: exec python3 "$SHARED/launcher.py" run "$SAMPLE/$FILE"
file: main.py
print: print("TEXT", end="")
stand-ins: {gap: ..., body: ..., value: ...}

exits: '(?<![\w.])(?<!def )(?:(?:sys\.|os\._)?exit|quit|unittest\.main)\s*\(|\bSystemExit\b'
prompt: '^>>> |\A\s*>>> '
session: {prefix: '#| ', call: __session__()}
prefix: '\s*@.*'
pieces:
  - imports: 'from\s+__future__\s'
layouts:
  - text: |
      {imports}
      {statements}

errors: 'File "(?<file>[^"]+)", line (?<line>\d+)\n(?:\s.*\n)*(?<message>\w+Error: .+)'
missing: '(?:^|: )ModuleNotFoundError: No module named ''(?<name>[^'']+)'''
failures: 'Failed at (?<file>[^:]+):(?<line>\d+): (?<message>.+)'
uncaught:
  - '(?:^Exception in (?:thread|callback) |^Exception ignored |^Process .*:$'
  - '|(?:Task|Future) exception was never retrieved).*\n(?:.*\n){0,3}?Traceback .*\n(?:\s.*\n)+'
  - '(?<message>.+)'
crash: '^Traceback .*\n(?:\s.*\n)+(?<message>.+)'
# The last frame in the book's code. Other files have absolute paths, or are the launcher's.
frame:
  - 'File "(?![/<]|launcher\.py)(?<file>[^"]+)", line (?<line>\d+)'
  - '(?![\s\S]*File "(?![/<]|launcher\.py))'

extensions: [py]
file-import: '^[ \t]*(?:from|import)\s.*'
file-start: '^if __name__ *=='
# A module is imported by its name. The files of a folder that is no package can also be imported
# by their own names.
libraries:
  rename-file: true
  build: |
    mkdir path
    for name in $MODULES; do
      folder=$SHARED/modules/$name
      [ -e "$folder/$name" ] || [ -e "$folder/$name.py" ] || ln -s "$folder" path
      [ -f "$folder/__init__.py" ] || folders=$folders:$folder
    done
    echo "PYTHONPATH=$SHARED/path$folders${PYTHONPATH:+:$PYTHONPATH}"
