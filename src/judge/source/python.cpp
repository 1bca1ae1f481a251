#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

// Finds syntax errors, and prints the interpreter that is behind any slow shim, such as pyenv's.
constexpr std::string_view kPythonCheck = R"(import sys
sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    compile(source.read(), sys.argv[1], "exec")
print(sys.executable, end="")
)";

constexpr std::string_view kLeetCodePython = R"(
for name in """string re datetime collections heapq bisect copy math random statistics itertools
        functools operator io sys json builtins typing""".split():
    exec(f"from {name} import *\nimport {name}", scope)
if b"Sorted" in code and importlib.util.find_spec("sortedcontainers"):
    exec("from sortedcontainers import *", scope)
sys.setrecursionlimit(550000)
)";

// The solution is a real module, since `dataclasses` and `pickle` look for it by name.
constexpr std::string_view kPythonDriver = R"(import importlib.util, json, os, sys
scope = vars(sys.modules.setdefault("solution", type(sys)("solution")))
path = os.path.join(os.path.dirname(__file__), "solution.py")
with open(path, "rb") as source:
    code = source.read()
@SUPPLIED@
values = [json.loads(line) for line in sys.stdin if line.strip()]
exec(compile(code, path, "exec"), scope)
for at in range(0, len(values), @COUNT@):
    result = eval("@FUNCTION@", scope)(*values[at:at + @COUNT@])
    print("\n@MARK@", json.dumps(result, separators=(",", ":"), default=repr), flush=True)
)";

void add_check(Project& project) {
  project.files.push_back({"check.py", std::string(kPythonCheck)});
}

constexpr Language kCPython{.name = "Python",
                            .endings = ".py",
                            .runtime = Runtime::Python,
                            .build = "python3 {folder}/check.py {files}",
                            .run = "{printed} {folder}/{entry}.py",
                            .time_factor = 4,
                            .start_up_ms = 200,
                            .runtime_mb = 32,
                            .driver = kPythonDriver,
                            .driver_speaks_json = true,
                            .supplied = kLeetCodePython,
                            .owner = "Solution().",
                            .prepare = add_check};

}  // namespace

constinit const Language python_language = kCPython;
constinit const Language pypy_language = [] {
  Language pypy = kCPython;
  pypy.name = "PyPy";
  pypy.runtime = Runtime::PyPy;
  pypy.build = "pypy3 {folder}/check.py {files}";
  pypy.start_up_ms = 500;
  pypy.runtime_mb = 128;
  return pypy;
}();

}  // namespace waygrid::detail
