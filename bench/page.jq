# Turns build/bench-details.json into the tables and the chart of docs/performance.md.

def section:
  if .name | startswith("wasm: ") then "wasm"
  elif .name | startswith("full colour") then "full_color"
  else {drawing: "drawing", levels: "drawing", pairs: "collision", walkers: "collision",
        world: "world", paths: "paths"}[.suite] // (if .name | test("^(mix|OPL3)") then "sound" else "programs" end)
  end;

def tenths: (. * 10 | round) as $all | "\($all / 10 | floor).\($all % 10)";
def figure: if . >= 100 then round | tostring elif . >= 2 then tenths else (. * 100 | round) / 100 | tostring end;

def time:
  if . >= 1e9 then "\(. / 1e9 | figure) s"
  elif . >= 1e6 then "\(. / 1e6 | figure) ms"
  elif . >= 1e3 then "\(. / 1e3 | figure) µs"
  else "\(figure) ns" end;

def line: "| " + join(" | ") + " |";

def table($name):
  map(select(section == $name))
  | if length == 0 then error("no rows for \($name); give the results of a whole run") else . end
  | any(.budget | not) as $compared
  | (["Work", "Each", "Phosphor", (select($compared) | "Beside", "Times as fast")] | line),
    (["---", "---", "---:", (select($compared) | "---", "---:")] | line),
    (.[] | [(.name | ltrimstr("wasm: ") | ltrimstr("full colour ")), .item, (.ns | time),
            (select($compared)
             | if .budget then "", "" else .peer + ": " + (.peer_ns | time), (.ratio | figure) end)]
     | line);

# The main rows, which are those with a goal of their own.
def chart:
  map(select((.budget | not) and .goal > 2)) as $rows
  | ($rows | map(.ratio) | max) as $most
  | def x: 296 + . * 440 / $most | round;
    (($rows | length) * 22 + 52) as $height
  | "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 750 \($height)' width='750' role='img'"
    + " font-family='sans-serif' font-size='13' fill='#1f2328'>",
    "<title>Phosphor's speed as a multiple of its fastest peer's</title>",
    "<style>@media (prefers-color-scheme: dark) {"
    + " svg { fill: #dbe4ec } path { stroke: #dbe4ec } #paper { fill: #131a22 } }</style>",
    "<rect id='paper' width='750' height='\($height)' fill='#fff'/>",
    "<text x='296' y='22'>Times as fast as the fastest peer (dashed).</text>",
    ($rows | to_entries[] | (.key * 22 + 38) as $y | .value
     | "<text x='244' y='\($y + 12)' text-anchor='end'>\(.name | @html)</text>"
       + "<rect x='296' y='\($y)' width='\((.ratio | x) - 296)' height='15' fill='#2da44e'/>"
       + "<text x='288' y='\($y + 12)' text-anchor='end' font-weight='bold'>"
       + "\(.ratio | tenths)</text>"),
    "<path d='M\(1 | x) 32V\($height - 12)' stroke='#1f2328' stroke-dasharray='3 3'/>",
    "</svg>";
