"""The check of layers passes our sources, and fails on each kind of fault."""
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def check(folder):
    return subprocess.run([ROOT / "scripts/check_layers.py", folder], capture_output=True, text=True)


class Layers(unittest.TestCase):
    def test_our_sources_hold(self):
        result = check(ROOT / "src")
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_each_fault_is_named(self):
        sound = {"base/text": ("", ""), "engine/dice": ("text", '"base/text/a.h"'), "club/storage": ("", ""),
                 "front/cli": ("", "<fstream>")}
        for module, declared, header, words in [
            ("base/text", "", "", "The layers hold"),
            ("base/text", "cli", '"front/cli/a.h"', "is in a higher layer"),
            ("engine/dice", "", '"base/text/a.h"', "text is not declared"),
            ("engine/dice", "text", "", "never included"),
            ("engine/dice", "text", '"../../base/text/a.h"', "is not LAYER/MODULE/FILE"),
            ("front/cli", "storage", '"club/storage/a.h"', "is private"),
            ("engine/dice", "text", '"base/text/internal/a.h"', "is private to its module"),
            ("base/text", "", "<fstream>", "reaches the system"),
            ("base/text", "dice", '"engine/dice/a.h"', "a circle"),
            ("extra/thing", "", "", "is not a layer"),
        ]:
            with self.subTest(words), tempfile.TemporaryDirectory() as folder:
                for name, (uses, include) in {**sound, module: (declared, header)}.items():
                    path = Path(folder, name)
                    path.mkdir(parents=True)
                    (path / "CMakeLists.txt").write_text(f"sekundant_module({path.name} {uses})\n")
                    (path / "a.h").write_text(f"#include {include}\n" if include else "")
                result = check(folder)
                self.assertIn(words, result.stdout)
                self.assertEqual(result.returncode, 0 if words == "The layers hold" else 1)


unittest.main()
