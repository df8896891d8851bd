declare const standIns: import("./stand-ins.js").StandIns;
