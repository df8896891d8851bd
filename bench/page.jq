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
  | any(.copy_ns > 0) as $copies
  | (["Work", "Each", "Phosphor", "Set against", "Ratio", "Goal", ("Plain copy" | select($copies))] | line),
    (["---", "---", "---:", "---", "---:", "---:", ("---:" | select($copies))] | line),
    (.[] | [(.name | ltrimstr("wasm: ") | ltrimstr("full colour ")), .item, (.ns | time),
            .peer + (if .budget then "" else ": " + (.peer_ns | time) end),
            (.ratio | figure) + (if .ratio < .goal then " (short)" else "" end), (.goal | tostring),
            (select($copies) | if .copy_ns > 0 then .copy_ns | time else "" end)] | line);

# The rows with a goal of their own; the others are only held to twice their peer's speed.
def chart:
  map(select((.budget | not) and .goal > 2)) as $rows
  | ($rows | map(.ratio, .goal) | max) as $most
  | def x: 296 + . * 440 / $most | round;
    (($rows | length) * 22 + 52) as $height
  | "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 750 \($height)' width='750' role='img'"
    + " font-family='sans-serif' font-size='13' fill='#1f2328'>",
    "<title>Phosphor's speed as a multiple of its fastest peer's</title>",
    "<rect width='750' height='\($height)' fill='#fff'/>",
    "<text x='296' y='22'>Times as fast as the fastest peer (dashed). A tick marks the goal.</text>",
    ($rows | to_entries[] | (.key * 22 + 38) as $y | .value
     | "<text x='244' y='\($y + 12)' text-anchor='end'>\(.name | @html)</text>"
       + "<rect x='296' y='\($y)' width='\((.ratio | x) - 296)' height='15' fill='#2da44e'/>"
       + "<rect x='\((.goal | x) - 1)' y='\($y - 2)' width='2' height='19'/>"
       + "<text x='288' y='\($y + 12)' text-anchor='end' font-weight='bold'>"
       + "\(.ratio | tenths)</text>"),
    "<path d='M\(1 | x) 32V\($height - 12)' stroke='#1f2328' stroke-dasharray='3 3'/>",
    "</svg>";
