"""Has gdb print Phosphor's values readably, and adds the command `info game`.

`phosphor run --gdb` loads this. In any other gdb, `source` it. `print/r` still gives raw values.
State is read through the game's own field tables, and no function of the game is called, so all of
this also works on a core file.
"""
import glob
import os
import re

import gdb

HOME = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
FIX_ONE = 1 << 16
FULL_TURN = 1 << 16
TICK_PARTS = 126000000


def fixed(raw):
    """The shortest decimal that PH_FIX turns back into this value."""
    texts = ("%.*f" % (digits, raw / FIX_ONE) for digits in range(1, 7))
    return next(text for text in texts if round(float(text) * FIX_ONE) == raw)


def asset_name(raw):
    """An id's name, from the assets.h that was generated for the program."""
    program = glob.escape(gdb.current_progspace().filename)
    for path in glob.glob(program + "_generated/assets.h"):
        with open(path, encoding="utf-8") as header:
            found = re.search(r"#define (\S+) 0x%08xU" % raw, header.read())
        if found:
            return found.group(1)
    return "%#x" % raw if raw else "0"


def ticks(value):
    return "%g ticks" % (int(value["parts"]) / TICK_PARTS)


FORMATS = {
    "ph_fix": lambda value: fixed(int(value)),
    "ph_vec2": lambda value: "(%s, %s)" % (fixed(int(value["x"])), fixed(int(value["y"]))),
    "ph_angle": lambda value: "%g degrees" % round(int(value) * 360 / FULL_TURN, 2),
    "ph_duration": ticks,
    "ph_timer": ticks,
    "ph_color": lambda value: "%#010x" % int(value),
    "ph_id": lambda value: asset_name(int(value)),
}


def fields_of(table):
    return [table["fields"][i] for i in range(int(table["field_count"]))]


def read(address, size):
    return bytes(gdb.selected_inferior().read_memory(address, size))


def describe_value(address, table, brief):
    """The value at `address`, whose ph_type is `table`."""
    name, meaning = table["name"].string(), str(table["meaning"])
    if int(table["field_count"]) == 1 and not table["fields"]["name"].string():
        return describe_field(address, table["fields"][0], brief)  # a row of an array
    if meaning == "PH_MEANS_ID":
        name = "ph_id"
    if name in FORMATS:
        pointer = gdb.Value(address).cast(gdb.lookup_type(name).pointer())
        return FORMATS[name](pointer.dereference())
    if meaning == "PH_MEANS_STRUCT":
        return describe_struct(address, table, brief)
    raw = read(address, int(table["size"]))
    number = int.from_bytes(raw, "little", signed=meaning == "PH_MEANS_SIGNED")
    return str(number != 0).lower() if meaning == "PH_MEANS_BOOL" else str(number)


def describe_field(address, field, brief):
    table, count, size = field["type"], int(field["count"]), int(field["type"]["size"])
    if str(table["meaning"]) == "PH_MEANS_TEXT":
        return '"%s"' % read(address, count).split(b"\0")[0].decode(errors="replace")
    shown = min(count, gdb.parameter("print elements") or count)
    items = [describe_value(address + i * size, table, brief) for i in range(shown)]
    return items[0] if count == 1 else "{%s%s}" % (", ".join(items), "..." * (shown < count))


def describe_struct(address, table, brief=False):
    """With `brief`, fields that are zero or that only the engine uses are left out."""
    internal = int(gdb.parse_and_eval("PH_FIELD_INTERNAL"))
    parts = []
    for field in fields_of(table):
        start = address + int(field["offset"])
        size = int(field["count"]) * int(field["type"]["size"])
        if not brief or (any(read(start, size)) and not int(field["flags"]) & internal):
            text = describe_field(start, field, brief)
            parts.append("%s = %s" % (field["name"].string(), text))
    return "{%s}" % ", ".join(parts)


def world():
    return gdb.lookup_global_symbol("ph_world").value()


def describe_actor(actor):
    """Its kind and handle, the engine's fields that are not zero, and then the kind's own."""
    kinds, index = world()["kinds"], int(actor["kind_index"])
    if not 0 <= index < int(kinds["count"]):
        return "<not an actor>"
    info = kinds["items"][index]
    parts = ["%s #%d" % (info["kind"]["name"].string(), int(actor["handle"]))]
    for part in fields_of(info["record"]):
        start = int(actor.address) + int(part["offset"])
        parts.append(describe_struct(start, part["type"], brief=part["type"] != info["fields"]))
    return " ".join(parts)


class Printer:
    def __init__(self, describe, value):
        self.to_string = lambda: describe(value)


def printer_for(value):
    kind = value.type.unqualified()
    while not value.is_optimized_out:
        if kind.name in FORMATS:
            return Printer(FORMATS[kind.name], value)
        if kind.name == "ph_actor" and value.address is not None:
            return Printer(describe_actor, value)
        if kind.code != gdb.TYPE_CODE_TYPEDEF:
            break
        kind = kind.target().unqualified()
    return None


class InfoGame(gdb.Command):
    """Show the game's fields, the scene's, and every actor."""

    def __init__(self):
        super().__init__("info game", gdb.COMMAND_STATUS)

    def invoke(self, argument, from_tty):
        state = world()
        if not state["current_scene"]:
            raise gdb.GdbError("The game has not started.")
        for label, owner, fields in (
            ("game", state["game"], state["game_fields"]),
            ("scene " + state["current_scene"]["name"].string(), state["current_scene"],
             state["scene_fields"]),
        ):
            table = owner["own_fields"]
            print(label, describe_struct(int(fields), table) if table else "{}")
        actors = state["actors"]["by_age"]
        for i in range(int(actors["count"])):
            print(describe_actor(actors["items"][i].dereference()))


gdb.pretty_printers.append(printer_for)
InfoGame()
# The engine's debugging information gives its files by their paths from here.
gdb.set_parameter("directories", HOME + os.pathsep + gdb.parameter("directories"))
