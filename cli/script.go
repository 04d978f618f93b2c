package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"troubadour/bot/sandbox/script"
)

type scriptCommand struct {
	File string  `arg:"" help:"The script, or - to read it line by line from standard input."`
	Seed *uint64 `help:"Make the run repeatable." placeholder:"N"`
	Out  string  `help:"Keep the pictures in this folder." placeholder:"DIR"`
	JSON bool    `name:"json" help:"Print an object for each thing that the bot sends."`
}

func (c *scriptCommand) Run(a *app) error {
	source := a.Stdin
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return misuse{err}
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return misuse{errors.New(c.File + " is a folder; name a script file in it")}
		}
		source = file
	}
	database := a.dbFlag
	if database == "" {
		folder, err := os.MkdirTemp("", "troubadour-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		database = filepath.Join(folder, "script.db")
	}
	stage, err := a.openStage(database, c.Seed, 0)
	if err != nil {
		return err
	}
	defer stage.sandbox.Close()
	return c.play(a, stage, source)
}

func (c *scriptCommand) play(a *app, stage *stage, source io.Reader) error {
	options := script.Options{Dir: c.Out, Folder: filepath.Dir(c.File), KeepGoing: c.File == "-" && a.Typing}
	runner, err := script.Start(a.ctx, stage.sandbox, stage.bot, options)
	if err != nil {
		return err
	}
	transcript := script.Text(a.Stdout)
	if c.JSON {
		transcript = script.JSON(a.Stdout)
	}
	return errors.Join(runner.Play(a.ctx, source, transcript), runner.Close(context.WithoutCancel(a.ctx)), stage.save())
}
