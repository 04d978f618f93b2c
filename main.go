// Troubadour is a turn-based tactical RPG for Discord.
package main

import "troubadour/cli"

func main() { cli.Main() }
