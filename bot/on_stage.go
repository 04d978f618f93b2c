package bot

import (
	"errors"

	"troubadour/bot/discord"
	"troubadour/bot/internal/workshop"
	"troubadour/bot/view"
)

func addStage(r *request) (view.Screen, error) {
	added, err := r.service.AddStage(r.ctx, r.caller, func() ([]byte, error) {
		file, err := r.upload("file", workshop.MaxFile)
		return file, err
	})
	if mistakes, found := errors.AsType[workshop.Mistakes](err); found {
		return view.Screen{}, stop{Refused, r.voice.Mistakes(mistakes)}
	}
	if errors.Is(err, discord.ErrAttachmentTooLarge) {
		return view.Screen{}, stop{Refused, r.voice.StageFileTooLarge()}
	}
	return show(r.voice.StageAdded)(added, err)
}

func removeStage(r *request) (view.Screen, error) {
	return show(r.voice.StageRemoved)(r.service.RemoveStage(r.ctx, r.caller, r.text("stage")))
}

func listOwnStages(r *request) (view.Screen, error) {
	return show(r.voice.OwnStages)(r.service.OwnStages(r.ctx, r.caller))
}

func showOwnStage(r *request) (view.Screen, error) {
	return show(r.voice.OwnStage)(r.service.ShowOwnStage(r.ctx, r.caller, r.control.Word))
}

func exportStage(r *request) (view.Screen, error) {
	return show(r.voice.StageExported)(r.service.ExportStage(r.ctx, r.caller, r.textOr("stage")))
}

func suggestOwnStages(r *request) ([]view.Suggestion, error) {
	moderator := r.caller
	moderator.User = 0 // who may be banned from playing
	offers, err := r.service.OwnStages(r.ctx, moderator)
	return r.voice.AnyStages(offers), err
}

func suggestExports(r *request) ([]view.Suggestion, error) {
	offers, err := r.service.Exportable(r.ctx, r.caller, r.text("stage"))
	return r.voice.AnyStages(offers), err
}

func suggestAllArenas(r *request) ([]view.Suggestion, error) {
	offers, err := r.service.AllArenas(r.ctx, r.caller)
	return r.voice.AnyStages(offers), err
}

func stageCommand() route {
	return route{name: "stage", subcommands: []route{
		{name: "list", run: listOwnStages},
		{name: "export", run: exportStage, options: []option{required(worded(textOption("stage", suggestExports), view.Voice.StageWords))}},
	}}
}

func addStageCommand() route {
	return route{name: "add-stage", run: addStage, options: []option{required(typed(discord.AttachmentOption, "file"))}}
}

func removeStageCommand() route {
	return route{name: "remove-stage", run: removeStage, options: []option{required(textOption("stage", suggestOwnStages))}}
}

var stageControls = map[view.Kind]route{
	view.ListOwnStages: {run: listOwnStages, looks: true}, view.ShowOwnStage: {run: showOwnStage, looks: true}, view.ExportStage: {run: exportStage, looks: true},
}
