#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

// The queues that LeetCode makes global. Solutions are written for two versions of the priority
// queues: the older takes its function in an object, and gives back `{priority, element}`.
constexpr std::string_view kLeetCodeQueues = R"(
class Deque {
  #items = new Map(); #first = 0; #end = 0;
  constructor(items) { for (const item of items ?? []) this.pushBack(item); }
  static fromArray(items) { return new this(items); }
  pushBack(item) { this.#items.set(this.#end++, item); return this; }
  pushFront(item) { this.#items.set(--this.#first, item); return this; }
  popFront() { const item = this.front(); if (this.size()) this.#items.delete(this.#first++); return item; }
  popBack() { const item = this.back(); if (this.size()) this.#items.delete(--this.#end); return item; }
  front() { return this.#items.get(this.#first) ?? null; }
  back() { return this.#items.get(this.#end - 1) ?? null; }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#items.clear(); this.#first = this.#end; }
  toArray() { return Array.from({length: this.size()}, (_, at) => this.#items.get(this.#first + at)); }
  clone() { return new this.constructor(this.toArray()); }
}
class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
  contains(test) { return this.toArray().some(typeof test === "function" ? test : item => item === test); }
}
class PriorityQueue {
  #heap = []; #compare;
  constructor(compare, items) { this.#compare = compare.compare ?? compare; this.#refill(items ?? []); }
  static fromArray(items, compare) { return new this(compare, items); }
  #refill(items) { this.#heap = []; for (const item of items) PriorityQueue.prototype.enqueue.call(this, item); }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (let parent; at > 0 && this.#compare(heap[parent = (at - 1) >> 1], item) > 0; at = parent) {
      heap[at] = heap[parent];
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap, first = heap[0] ?? null, last = heap.pop();
    let at = 0;
    for (let child; (child = 2 * at + 1) < heap.length; at = child) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) ++child;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    return first;
  }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  back() { return this.toArray().at(-1) ?? null; }
  contains(test) { return this.#heap.some(item => test(item)); }
  remove(test) {
    const removed = [];
    this.#refill(this.toArray().filter(item => !(test(item) && removed.push(item))));
    return removed;
  }
  fix() { this.#refill(this.#heap); return this; }
  *[Symbol.iterator]() { for (let left = this.size(); left > 0; --left) yield this.dequeue(); }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#heap = []; }
  toArray() { return [...this.#heap].sort(this.#compare); }
}
const keyed = sign => class extends PriorityQueue {
  #priority;
  constructor(options, items) {
    let key = typeof options === "function" ? options : item => item?.priority ?? item;
    super(options?.compare ?? ((a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)))), items);
    this.#priority = options?.priority;
  }
  enqueue(element, priority = this.#priority?.(element)) {
    return super.enqueue(priority === undefined ? element : {priority, element});
  }
};
Object.assign(globalThis, {Deque, Queue, PriorityQueue, MinPriorityQueue: keyed(1), MaxPriorityQueue: keyed(-1)});
try { globalThis._ = require("lodash"); } catch { /* Most solutions do without it. */ }
)";

constexpr std::string_view kJavaScriptDriver = R"(@SUPPLIED@
const lines = require("fs").readFileSync(0, "utf8").split("\n").filter(line => line.trim());
const {waygridFunction} = require("./solution.js");
while (lines.length > 0) {
  const result = waygridFunction(...lines.splice(0, @COUNT@).map(line => JSON.parse(line)));
  // JSON would show Infinity and NaN as null.
  const text = typeof result === "object" || typeof result === "string" ? JSON.stringify(result) : result;
  process.stdout.write(`\n@MARK@ ${text}\n`);
}
)";

// A context for each input gives fresh globals. A run is over when nothing is left for Node to do.
constexpr std::string_view kJavaScriptHost = R"(
const fs = require("fs"), path = require("path"), stream = require("stream"), vm = require("vm");
const inputs = fs.readFileSync(0, "utf8").split("\f"), exited = new Error("exit");
let run;
function start(input) {
  const own = run = {output: "", isOver: false};
  const sink = write => new stream.Writable({write(bytes, _, done) { write(bytes); done(); }});
  const stdout = sink(bytes => { if (!own.isOver) own.output += bytes; }), stderr = sink(() => {});
  own.process = {
    stdin: Object.assign(stream.Readable.from([Buffer.from(input)], {objectMode: false}), {fd: 0}),
    stdout, stderr, platform: process.platform, env: process.env, argv: process.argv,
    exit(code) { if (code) stdout.write("!"); own.isOver = true; throw exited; },
  };
  const readFileSync = (file, options) => {
    if (file !== 0 && !/^(\.?\/)?dev\/stdin$/.test(file)) return fs.readFileSync(file, options);
    return options ? input : Buffer.from(input);
  };
  const context = vm.createContext({
    process: own.process, console: new console.Console(stdout, stderr), Buffer, setTimeout, structuredClone,
  });
  const load = name => {
    if (name === "fs" || name === "node:fs") return Object.create(fs, {readFileSync: {value: readFileSync}});
    if (!name.startsWith("./")) return require(name);
    const module = {exports: {}}, code = fs.readFileSync(path.join(__dirname, name), "utf8");
    vm.compileFunction(code, ["require", "module", "exports"], {parsingContext: context})(load, module, module.exports);
    return module.exports;
  };
  load("./@ENTRY@.js");
}
process.on("uncaughtException", error => { if (error !== exited) run.output += "!"; });
process.on("beforeExit", () => {
  if (run) process.stdout.write(run.output + (run.process.exitCode ? "!\f" : "\f"));
  run = undefined;
  if (inputs.length > 0) setImmediate(start, inputs.shift());
});
)";

void export_function(Project& project, const Signature& signature) {
  project.source() += "\n;module.exports = {waygridFunction: " + signature.name + "};\n";
}

}  // namespace

// Its stack stays below the 256 MB that a run is given.
constinit const Language javascript_language{
    .name = "JavaScript",
    .endings = ".js",
    .runtime = Runtime::Node,
    .build = "node --check {folder}/solution.js",
    .run = "node --stack-size=200000 --max-old-space-size={memory} {folder}/{entry}.js",
    .time_factor = 2,
    .start_up_ms = 500,
    .runtime_mb = 128,
    .out_of_memory = "heap out of memory",
    .driver = kJavaScriptDriver,
    .driver_speaks_json = true,
    .supplied = kLeetCodeQueues,
    .host = kJavaScriptHost,
    .fit_driver = export_function};

}  // namespace waygrid::detail
