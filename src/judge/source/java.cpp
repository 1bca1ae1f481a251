#include <utility>

#include "core/text/utf8.hpp"
#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

constexpr std::string_view kLeetCodeImports =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
    "import java.util.stream.*; import javafx.util.*; ";

// LeetCode supplies this class of JavaFX, which a JDK lacks. An entry's own hash would make a map's
// cells collide.
constexpr std::string_view kJavaPair = R"(package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) { super(key, value); }
  @Override public int hashCode() { return java.util.Objects.hash(getKey(), getValue()); }
}
)";

// It goes by the method's own types, since lists and arrays are both in use. It names each class in
// full, because a solution may have a class of its own called Array or List.
constexpr std::string_view kJavaDriver = R"(class waygrid_driver {
  static final java.io.InputStream in = new java.io.BufferedInputStream(System.in);

  static long number() throws java.io.IOException {
    StringBuilder digits = new StringBuilder();
    for (int next; (next = in.read()) > ' ';) digits.append((char) next);
    return Long.parseLong(digits.toString());
  }

  static Object read(java.lang.reflect.Type type) throws java.io.IOException {
    long number = number();
    if (type instanceof java.lang.reflect.ParameterizedType) {
      java.util.List<Object> list = new java.util.ArrayList<>();
      while (number-- > 0) {
        list.add(read(((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0]));
      }
      return list;
    }
    Class<?> element = ((Class<?>) type).getComponentType();
    if (element != null) {
      Object array = java.lang.reflect.Array.newInstance(element, (int) number);
      for (int at = 0; at < number; ++at) java.lang.reflect.Array.set(array, at, read(element));
      return array;
    }
    if (type == String.class) {
      byte[] bytes = new byte[(int) number];
      for (int at = 0; at < number; ++at) bytes[at] = (byte) number();
      return new String(bytes, "UTF-8");
    }
    if (type == char.class || type == Character.class) return (char) number;
    if (type == boolean.class || type == Boolean.class) return number != 0;
    if (type == long.class || type == Long.class) return number;
    return (int) number;
  }

  static void write(Object value, StringBuilder out) throws java.io.IOException {
    if (value instanceof String) value = ((String) value).getBytes("UTF-8");
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value instanceof Character) value = (int) (Character) value;
    if (value instanceof Boolean) value = (Boolean) value ? 1 : 0;
    if (value == null || !value.getClass().isArray()) {
      out.append(' ').append(value);
      return;
    }
    int length = java.lang.reflect.Array.getLength(value);
    out.append(' ').append(length);
    for (int at = 0; at < length; ++at) write(java.lang.reflect.Array.get(value, at), out);
  }

  public static void main(String[] words) throws Throwable {
    java.lang.reflect.Method chosen = null;
    for (java.lang.reflect.Method method : Solution.class.getDeclaredMethods()) {
      if (!method.getName().equals("@FUNCTION@") || method.getParameterCount() != @COUNT@) continue;
      if (chosen == null || java.lang.reflect.Modifier.isPublic(method.getModifiers())) chosen = method;
    }
    if (chosen == null) throw new NoSuchMethodException("Solution.@FUNCTION@ with the judge's parameters");
    chosen.setAccessible(true);
    for (long calls = number(); calls > 0; --calls) {
      Object[] arguments = new Object[@COUNT@];
      for (int at = 0; at < @COUNT@; ++at) arguments[at] = read(chosen.getGenericParameterTypes()[at]);
      StringBuilder out = new StringBuilder("\n@MARK@");
      try {
        write(chosen.invoke(new Solution(), arguments), out);
      } catch (java.lang.reflect.InvocationTargetException wrapper) {
        throw wrapper.getCause();
      }
      System.out.println(out);
    }
  }
}
)";

// A class loader for each input gives fresh static fields. A run that fails spoils its output.
constexpr std::string_view kJavaHost = R"(class waygrid_host {
  static void exit(int code) {
    if (System.getProperty("waygrid.hosted") == null) System.exit(code);
    if (code != 0) System.out.print("failed");
    System.out.close();
    throw new Error("exit");
  }

  public static void main(String[] words) throws Exception {
    System.setProperty("waygrid.hosted", "");
    java.net.URL[] path = {new java.io.File(System.getProperty("java.class.path")).toURI().toURL()};
    java.io.PrintStream outputs = System.out;
    for (java.util.Scanner inputs = new java.util.Scanner(System.in).useDelimiter("\f"); inputs.hasNext();) {
      byte[] input = inputs.next().getBytes();
      java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
      System.setIn(new java.io.BufferedInputStream(new java.io.ByteArrayInputStream(input)));
      System.setOut(new java.io.PrintStream(output));
      java.lang.reflect.Method main = new java.net.URLClassLoader(path, null).loadClass("@ENTRY@")
          .getDeclaredMethod("main", String[].class);
      main.setAccessible(true);
      try {
        main.invoke(null, (Object) words);
      } catch (java.lang.reflect.InvocationTargetException thrown) {
        if (!"exit".equals(thrown.getCause().getMessage())) output.write('!');
      }
      output.write('\f');
      output.writeTo(outputs);
      outputs.flush();
    }
  }
}
)";

// Names the file after its class, takes it out of its package, and makes it UTF-8: javac refuses
// other bytes even in a comment, and editors on Windows save them.
void prepare_java(Project& project) {
  std::string& source = project.source();
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view character = first_character(std::string_view(source).substr(at));
    if (!is_text(character)) source[at] = '?';
    at += character.size();
  }
  const Tokens tokens = code_tokens(source);
  std::string outermost;
  std::string public_class;
  std::string main_class;
  bool is_public = false;
  int depth = 0;
  for (auto at = tokens.begin(); tokens.end() - at > 1; ++at) {
    depth += int{*at == "{"} - int{*at == "}"};
    const bool is_main = at[0] == "void" && at[1] == "main" && depth == 1;
    if (is_main && main_class != "Main") main_class = outermost;
    if (depth != 0) continue;
    is_public = is_public || *at == "public";
    if (*at == "class" || *at == "interface" || *at == "enum" || *at == "record") {
      outermost = at[1];
      if (std::exchange(is_public, false)) public_class = outermost;
    }
    const auto end = *at == "package" ? std::find(at, tokens.end(), ";") : tokens.end();
    if (end == tokens.end()) continue;
    project.is_class_main = false;
    std::replace_if(
        source.begin() + (at->data() - source.data()),
        source.begin() + (end->data() + 1 - source.data()), [](char byte) { return byte != '\n'; },
        ' ');
  }
  project.entry = main_class.empty() ? "Main" : main_class;
  const std::string name = public_class.empty() ? project.entry : public_class;
  project.files.front().name = name + ".java";
  project.is_class_main &= project.entry == "Main" && name == "Main";
}

void supply_imports(Project& project, const Signature& signature) {
  if (signature.is_programmers_style()) return;
  project.source().insert(0, kLeetCodeImports);
  project.files.push_back({"javafx/util/Pair.java", std::string(kJavaPair)});
}

// `System.exit` would end the host too.
void redirect_exits(Project& project) {
  const std::string original = project.source();
  const Tokens tokens = code_tokens(original);
  for (std::size_t end = tokens.size(); end >= 4; --end) {
    const std::string_view* const last = &tokens[end - 4];
    if (last[0] == "." || last[1] != "System" || last[2] != "." || last[3] != "exit") continue;
    const auto place = static_cast<std::size_t>(last[1].data() - original.data());
    project.source().replace(place, last[1].size(), kHostEntry);
  }
}

}  // namespace

// Its stack stays below the 256 MB that a run is given.
constinit const Language java_language{
    .name = "Java",
    .endings = ".java",
    .runtime = Runtime::Java,
    .build =
        "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
        "-encoding UTF-8 -d {folder} {files}",
    .run =
        "java -XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=8 -Xss200m "
        "-Xmx{memory}m {defines} -cp {folder} {entry}",
    .time_factor = 2,
    .start_up_ms = 1000,
    .runtime_mb = 320,
    .out_of_memory = "java.lang.OutOfMemoryError",
    .driver = kJavaDriver,
    .host = kJavaHost,
    .prepare = prepare_java,
    .fit_driver = supply_imports,
    .fit_host = redirect_exits};

}  // namespace waygrid::detail
