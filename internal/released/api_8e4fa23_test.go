// Code generated from release 8e4fa23 by TestWriteTheGuardOfARelease. DO NOT EDIT.

package released

import (
	context "context"
	io "io"
	iter "iter"
	slog "log/slog"
	net "net"
	http "net/http"
	testing "testing"
	time "time"
	bot "troubadour/bot"
	bottest "troubadour/bot/bottest"
	discord "troubadour/bot/discord"
	local "troubadour/bot/local"
	sandbox "troubadour/bot/sandbox"
	sandboxtest "troubadour/bot/sandbox/sandboxtest"
	script "troubadour/bot/sandbox/script"
	web "troubadour/bot/sandbox/web"
	webtest "troubadour/bot/sandbox/web/webtest"
	service "troubadour/bot/service"
	view "troubadour/bot/view"
	cli "troubadour/cli"
	config "troubadour/cli/config"
	monitor "troubadour/cli/monitor"
	db "troubadour/db"
	dbtest "troubadour/db/dbtest"
	crowd "troubadour/e2e/crowd"
	process "troubadour/e2e/process"
	game "troubadour/game"
	ai "troubadour/game/ai"
	content "troubadour/game/content"
	gametest "troubadour/game/gametest"
	grid "troubadour/game/grid"
	loot "troubadour/game/loot"
	sim "troubadour/game/sim"
	render "troubadour/render"
)

func _() {
	var _ *discord.Permissions = new(discord.Administrator)
	const _ = discord.Administrator
}

func _() {
	var v *discord.Application
	_ = v
	var _ map[discord.Application]bool
	var _ *discord.User = &v.Bot
	_ = discord.Application{Bot: v.Bot}
	var _ *string = &v.EndpointURL
	_ = discord.Application{EndpointURL: v.EndpointURL}
	var _ *discord.ID = &v.ID
	_ = discord.Application{ID: v.ID}
	var _ *string = &v.Name
	_ = discord.Application{Name: v.Name}
	var _ *string = &v.VerifyKey
	_ = discord.Application{VerifyKey: v.VerifyKey}
}

func _() {
	var _ *discord.Permissions = new(discord.AttachFiles)
	const _ = discord.AttachFiles
}

func _() {
	var v *discord.Attempt
	_ = v
	var _ map[discord.Attempt]bool
	var _ *time.Duration = &v.Elapsed
	_ = discord.Attempt{Elapsed: v.Elapsed}
	var _ *discord.Fault = &v.Fault
	_ = discord.Attempt{Fault: v.Fault}
	var _ *string = &v.Route
	_ = discord.Attempt{Route: v.Route}
	var _ *int = &v.Status
	_ = discord.Attempt{Status: v.Status}
}

func _() {
	var _ *discord.OptionType = new(discord.BooleanOption)
	const _ = discord.BooleanOption
}

func _() {
	var v *discord.Button
	_ = v
	var _ map[discord.Button]bool
	var _ *string = &v.CustomID
	_ = discord.Button{CustomID: v.CustomID}
	var _ *bool = &v.Disabled
	_ = discord.Button{Disabled: v.Disabled}
	var _ *string = &v.Emoji
	_ = discord.Button{Emoji: v.Emoji}
	var _ *string = &v.Label
	_ = discord.Button{Label: v.Label}
	var _ *discord.ButtonStyle = &v.Style
	_ = discord.Button{Style: v.Style}
	var _ *string = &v.URL
	_ = discord.Button{URL: v.URL}
}

func _() {
	var v *discord.ButtonStyle
	_ = v
	var _ map[discord.ButtonStyle]bool
	_ = (*int)(v)
}

func _() {
	var v *discord.Channel
	_ = v
	var _ map[discord.Channel]bool
	var _ *discord.ID = &v.ID
	_ = discord.Channel{ID: v.ID}
	var _ *discord.ID = &v.Parent
	_ = discord.Channel{Parent: v.Parent}
	var _ *bool = &v.Thread
	_ = discord.Channel{Thread: v.Thread}
}

func _() {
	var _ *discord.OptionType = new(discord.ChannelOption)
	const _ = discord.ChannelOption
}

func _() {
	var v *discord.Choice
	_ = v
	var _ map[discord.Choice]bool
	var _ *string = &v.Name
	_ = discord.Choice{Name: v.Name}
	var _ *string = &v.Value
	_ = discord.Choice{Value: v.Value}
}

func _() {
	var v *discord.Client
	_ = v
	var _ map[discord.Client]bool
	var _ func(context.Context) (discord.Application, error) = v.Application
	var _ func() = v.Close
	var _ func(context.Context, discord.ID, discord.ID) ([]discord.Command, error) = v.Commands
	var _ func(context.Context, discord.ID, discord.Message) (discord.ID, error) = v.CreateMessage
	var _ func(context.Context) (discord.GatewayInfo, error) = v.GatewayInfo
	var _ func(context.Context) ([]discord.Guild, error) = v.Guilds
	var _ func(context.Context, *discord.Interaction, discord.Handler) = v.Handle
	var _ func(context.Context, discord.ID) (discord.ID, error) = v.OpenDM
	var _ func(context.Context, discord.ID, discord.ID, []discord.Command) error = v.SetCommands
	var _ func(context.Context, discord.ID, discord.ID, string) (discord.ID, error) = v.StartThread
	var _ func() <-chan struct{} = v.TokenRejected
	var _ func(context.Context, discord.ID) error = v.Unarchive
}

func _() {
	var v *discord.Command
	_ = v
	var _ *string = &v.Description
	_ = discord.Command{Description: v.Description}
	var _ *discord.Permissions = &v.MemberPermissions
	_ = discord.Command{MemberPermissions: v.MemberPermissions}
	var _ *string = &v.Name
	_ = discord.Command{Name: v.Name}
	var _ *[]discord.Option = &v.Options
	_ = discord.Command{Options: v.Options}
	var _ *[]discord.Command = &v.Subcommands
	_ = discord.Command{Subcommands: v.Subcommands}
	_ = discord.Command.MarshalJSON
	var _ func() ([]byte, error) = (*v).MarshalJSON
}

func _() {
	var v *discord.Config
	_ = v
	var _ *string = &v.APIURL
	_ = discord.Config{APIURL: v.APIURL}
	var _ *int = &v.InvalidRequestBudget
	_ = discord.Config{InvalidRequestBudget: v.InvalidRequestBudget}
	var _ *discord.GlobalLimiter = &v.Limiter
	_ = discord.Config{Limiter: v.Limiter}
	var _ **slog.Logger = &v.Logger
	_ = discord.Config{Logger: v.Logger}
	var _ *func(discord.Attempt) = &v.Observe
	_ = discord.Config{Observe: v.Observe}
	var _ *int = &v.RequestsPerSecond
	_ = discord.Config{RequestsPerSecond: v.RequestsPerSecond}
	var _ *time.Duration = &v.RetryDelay
	_ = discord.Config{RetryDelay: v.RetryDelay}
	var _ *discord.Token = &v.Token
	_ = discord.Config{Token: v.Token}
}

func _() {
	var _ *discord.Permissions = new(discord.CreatePublicThreads)
	const _ = discord.CreatePublicThreads
}

func _() {
	var _ *discord.ButtonStyle = new(discord.Danger)
	const _ = discord.Danger
}

func _() {
	var _ func([]byte) (*discord.Interaction, error) = discord.DecodeInteraction
}

func _() {
	var _ *string = new(discord.DefaultAPIURL)
	type untyped string
	const _ untyped = discord.DefaultAPIURL
}

func _() {
	var v *discord.Embed
	_ = v
	var _ *int = &v.Color
	_ = discord.Embed{Color: v.Color}
	var _ *string = &v.Description
	_ = discord.Embed{Description: v.Description}
	var _ *[]discord.Field = &v.Fields
	_ = discord.Embed{Fields: v.Fields}
	var _ *string = &v.Footer
	_ = discord.Embed{Footer: v.Footer}
	var _ *string = &v.Image
	_ = discord.Embed{Image: v.Image}
	var _ *string = &v.Title
	_ = discord.Embed{Title: v.Title}
}

func _() {
	var _ *discord.Permissions = new(discord.EmbedLinks)
	const _ = discord.EmbedLinks
}

func _() {
	var v *discord.Endpoint
	_ = v
	var _ *func(context.Context, discord.ID) bool = &v.Claim
	_ = discord.Endpoint{Claim: v.Claim}
	var _ func() = v.Close
	var _ func(context.Context, net.Listener) error = v.Serve
	var _ func(http.ResponseWriter, *http.Request) = v.ServeHTTP
}

func _() {
	var v *discord.Error
	_ = v
	var _ map[discord.Error]bool
	var _ *int = &v.Code
	_ = discord.Error{Code: v.Code}
	var _ *string = &v.Detail
	_ = discord.Error{Detail: v.Detail}
	var _ *discord.Fault = &v.Fault
	_ = discord.Error{Fault: v.Fault}
	var _ *time.Duration = &v.RetryAfter
	_ = discord.Error{RetryAfter: v.RetryAfter}
	var _ *string = &v.Route
	_ = discord.Error{Route: v.Route}
	var _ *int = &v.Status
	_ = discord.Error{Status: v.Status}
	var _ func() string = v.Error
	var _ func() error = v.Unwrap
}

func _() {
	var v *discord.FatalError
	_ = v
	var _ map[discord.FatalError]bool
	var _ *string = &v.Advice
	_ = discord.FatalError{Advice: v.Advice}
	var _ *int = &v.Code
	_ = discord.FatalError{Code: v.Code}
	var _ func() string = v.Error
}

func _() {
	var v *discord.Fault
	_ = v
	var _ map[discord.Fault]bool
	_ = (*string)(v)
	_ = discord.Fault.Temporary
	var _ func() bool = (*v).Temporary
}

func _() {
	var _ *discord.Fault = new(discord.FaultAcknowledged)
	const _ = discord.FaultAcknowledged
}

func _() {
	var _ *discord.Fault = new(discord.FaultArchived)
	const _ = discord.FaultArchived
}

func _() {
	var _ *discord.Fault = new(discord.FaultAutoMod)
	const _ = discord.FaultAutoMod
}

func _() {
	var _ *discord.Fault = new(discord.FaultBlocked)
	const _ = discord.FaultBlocked
}

func _() {
	var _ *discord.Fault = new(discord.FaultBug)
	const _ = discord.FaultBug
}

func _() {
	var _ *discord.Fault = new(discord.FaultCannotDM)
	const _ = discord.FaultCannotDM
}

func _() {
	var _ *discord.Fault = new(discord.FaultCapReached)
	const _ = discord.FaultCapReached
}

func _() {
	var _ *discord.Fault = new(discord.FaultChannelGone)
	const _ = discord.FaultChannelGone
}

func _() {
	var _ *discord.Fault = new(discord.FaultLocked)
	const _ = discord.FaultLocked
}

func _() {
	var _ *discord.Fault = new(discord.FaultMessageGone)
	const _ = discord.FaultMessageGone
}

func _() {
	var _ *discord.Fault = new(discord.FaultNoPermission)
	const _ = discord.FaultNoPermission
}

func _() {
	var _ *discord.Fault = new(discord.FaultNone)
	const _ = discord.FaultNone
}

func _() {
	var _ func(error) discord.Fault = discord.FaultOf
}

func _() {
	var _ *discord.Fault = new(discord.FaultRateLimited)
	const _ = discord.FaultRateLimited
}

func _() {
	var _ *discord.Fault = new(discord.FaultThreadCap)
	const _ = discord.FaultThreadCap
}

func _() {
	var _ *discord.Fault = new(discord.FaultThreadExists)
	const _ = discord.FaultThreadExists
}

func _() {
	var _ *discord.Fault = new(discord.FaultTokenDead)
	const _ = discord.FaultTokenDead
}

func _() {
	var _ *discord.Fault = new(discord.FaultTooLarge)
	const _ = discord.FaultTooLarge
}

func _() {
	var _ *discord.Fault = new(discord.FaultTransient)
	const _ = discord.FaultTransient
}

func _() {
	var _ *discord.Fault = new(discord.FaultUnauthorized)
	const _ = discord.FaultUnauthorized
}

func _() {
	var _ *discord.Fault = new(discord.FaultWrongChannel)
	const _ = discord.FaultWrongChannel
}

func _() {
	var v *discord.Field
	_ = v
	var _ map[discord.Field]bool
	var _ *bool = &v.Inline
	_ = discord.Field{Inline: v.Inline}
	var _ *string = &v.Name
	_ = discord.Field{Name: v.Name}
	var _ *string = &v.Value
	_ = discord.Field{Value: v.Value}
}

func _() {
	var v *discord.File
	_ = v
	var _ *string = &v.AltText
	_ = discord.File{AltText: v.AltText}
	var _ *string = &v.ContentType
	_ = discord.File{ContentType: v.ContentType}
	var _ *[]byte = &v.Data
	_ = discord.File{Data: v.Data}
	var _ *string = &v.Name
	_ = discord.File{Name: v.Name}
}

func _() {
	var v *discord.Gateway
	_ = v
	var _ func() bool = v.Connected
	var _ func(context.Context) error = v.Run
}

func _() {
	var v *discord.GatewayConfig
	_ = v
	var _ *discord.Handler = &v.Handler
	_ = discord.GatewayConfig{Handler: v.Handler}
	var _ *time.Duration = &v.HandshakeTimeout
	_ = discord.GatewayConfig{HandshakeTimeout: v.HandshakeTimeout}
	var _ *discord.LoginLedger = &v.Ledger
	_ = discord.GatewayConfig{Ledger: v.Ledger}
	var _ *time.Duration = &v.LoginGap
	_ = discord.GatewayConfig{LoginGap: v.LoginGap}
	var _ *func(ctx context.Context, guild discord.ID) = &v.OnGuildJoined
	_ = discord.GatewayConfig{OnGuildJoined: v.OnGuildJoined}
	var _ *func(ctx context.Context, guild discord.ID) = &v.OnGuildRemoved
	_ = discord.GatewayConfig{OnGuildRemoved: v.OnGuildRemoved}
	var _ *func(ctx context.Context, guilds []discord.ID) = &v.OnReady
	_ = discord.GatewayConfig{OnReady: v.OnReady}
}

func _() {
	var v *discord.GatewayInfo
	_ = v
	var _ map[discord.GatewayInfo]bool
	var _ *int = &v.LoginsLeft
	_ = discord.GatewayInfo{LoginsLeft: v.LoginsLeft}
	var _ *int = &v.LoginsPerDay
	_ = discord.GatewayInfo{LoginsPerDay: v.LoginsPerDay}
	var _ *time.Duration = &v.LoginsResetIn
	_ = discord.GatewayInfo{LoginsResetIn: v.LoginsResetIn}
	var _ *int = &v.Shards
	_ = discord.GatewayInfo{Shards: v.Shards}
	var _ *string = &v.URL
	_ = discord.GatewayInfo{URL: v.URL}
}

func _() {
	var v *discord.GlobalLimiter
	_ = v
	var _ map[discord.GlobalLimiter]bool
	*v = (interface {
		Pause(ctx context.Context, d time.Duration)
		Wait(ctx context.Context) error
	})(nil)
	_ = discord.GlobalLimiter.Pause
	var _ func(context.Context, time.Duration) = (*v).Pause
	_ = discord.GlobalLimiter.Wait
	var _ func(context.Context) error = (*v).Wait
}

func _() {
	var v *discord.Guild
	_ = v
	var _ map[discord.Guild]bool
	var _ *discord.ID = &v.ID
	_ = discord.Guild{ID: v.ID}
	var _ *string = &v.Name
	_ = discord.Guild{Name: v.Name}
	var _ *discord.Permissions = &v.Permissions
	_ = discord.Guild{Permissions: v.Permissions}
}

func _() {
	var v *discord.Handler
	_ = v
	_ = (*func(ctx context.Context, in *discord.Interaction, r *discord.Responder))(v)
}

func _() {
	var v *discord.ID
	_ = v
	var _ map[discord.ID]bool
	_ = (*int64)(v)
	_ = discord.ID.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = discord.ID.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var _ *discord.OptionType = new(discord.IntegerOption)
	const _ = discord.IntegerOption
}

func _() {
	var v *discord.Interaction
	_ = v
	var _ *discord.ID = &v.App
	_ = discord.Interaction{App: v.App}
	var _ *discord.Permissions = &v.AppPermissions
	_ = discord.Interaction{AppPermissions: v.AppPermissions}
	var _ *discord.Channel = &v.Channel
	_ = discord.Interaction{Channel: v.Channel}
	var _ *string = &v.Command
	_ = discord.Interaction{Command: v.Command}
	var _ *string = &v.CustomID
	_ = discord.Interaction{CustomID: v.CustomID}
	var _ *string = &v.Focused
	_ = discord.Interaction{Focused: v.Focused}
	var _ *discord.ID = &v.Guild
	_ = discord.Interaction{Guild: v.Guild}
	var _ *discord.ID = &v.ID
	_ = discord.Interaction{ID: v.ID}
	var _ *discord.Kind = &v.Kind
	_ = discord.Interaction{Kind: v.Kind}
	var _ *discord.Permissions = &v.MemberPermissions
	_ = discord.Interaction{MemberPermissions: v.MemberPermissions}
	var _ *bool = &v.MessageEphemeral
	_ = discord.Interaction{MessageEphemeral: v.MessageEphemeral}
	var _ *map[string]string = &v.Options
	_ = discord.Interaction{Options: v.Options}
	var _ *time.Time = &v.Received
	_ = discord.Interaction{Received: v.Received}
	var _ *discord.Token = &v.Token
	_ = discord.Interaction{Token: v.Token}
	var _ *discord.User = &v.User
	_ = discord.Interaction{User: v.User}
	var _ *map[discord.ID]discord.User = &v.Users
	_ = discord.Interaction{Users: v.Users}
	var _ *[]string = &v.Values
	_ = discord.Interaction{Values: v.Values}
}

func _() {
	var _ func(discord.ID, discord.Permissions) string = discord.InviteLink
}

func _() {
	var v *discord.Kind
	_ = v
	var _ map[discord.Kind]bool
	_ = (*int)(v)
}

func _() {
	var _ *discord.Kind = new(discord.KindAutocomplete)
	const _ = discord.KindAutocomplete
}

func _() {
	var _ *discord.Kind = new(discord.KindCommand)
	const _ = discord.KindCommand
}

func _() {
	var _ *discord.Kind = new(discord.KindComponent)
	const _ = discord.KindComponent
}

func _() {
	var v *discord.LoginLedger
	_ = v
	var _ map[discord.LoginLedger]bool
	*v = (interface {
		Logins(ctx context.Context, since time.Time) (count int, latest time.Time, err error)
		RecordLogin(ctx context.Context, at time.Time) error
	})(nil)
	_ = discord.LoginLedger.Logins
	var _ func(context.Context, time.Time) (int, time.Time, error) = (*v).Logins
	_ = discord.LoginLedger.RecordLogin
	var _ func(context.Context, time.Time) error = (*v).RecordLogin
}

func _() {
	var _ *discord.Permissions = new(discord.ManageServer)
	const _ = discord.ManageServer
}

func _() {
	var _ *discord.Permissions = new(discord.ManageThreads)
	const _ = discord.ManageThreads
}

func _() {
	var v *discord.Message
	_ = v
	var _ *string = &v.Content
	_ = discord.Message{Content: v.Content}
	var _ *[]discord.Embed = &v.Embeds
	_ = discord.Message{Embeds: v.Embeds}
	var _ *bool = &v.Ephemeral
	_ = discord.Message{Ephemeral: v.Ephemeral}
	var _ *[]discord.File = &v.Files
	_ = discord.Message{Files: v.Files}
	var _ *string = &v.Nonce
	_ = discord.Message{Nonce: v.Nonce}
	var _ *[]discord.ID = &v.Ping
	_ = discord.Message{Ping: v.Ping}
	var _ *[]discord.Row = &v.Rows
	_ = discord.Message{Rows: v.Rows}
	var _ *bool = &v.Silent
	_ = discord.Message{Silent: v.Silent}
}

func _() {
	var _ func(discord.Config) (*discord.Client, error) = discord.NewClient
}

func _() {
	var _ func(*discord.Client, discord.PublicKey, discord.Handler) *discord.Endpoint = discord.NewEndpoint
}

func _() {
	var _ func(*discord.Client, discord.GatewayConfig) *discord.Gateway = discord.NewGateway
}

func _() {
	var _ func(int) discord.GlobalLimiter = discord.NewLimiter
}

func _() {
	var v *discord.Option
	_ = v
	var _ *bool = &v.Autocomplete
	_ = discord.Option{Autocomplete: v.Autocomplete}
	var _ *[]discord.Choice = &v.Choices
	_ = discord.Option{Choices: v.Choices}
	var _ *string = &v.Description
	_ = discord.Option{Description: v.Description}
	var _ **int64 = &v.Max
	_ = discord.Option{Max: v.Max}
	var _ *int = &v.MaxLength
	_ = discord.Option{MaxLength: v.MaxLength}
	var _ **int64 = &v.Min
	_ = discord.Option{Min: v.Min}
	var _ *int = &v.MinLength
	_ = discord.Option{MinLength: v.MinLength}
	var _ *string = &v.Name
	_ = discord.Option{Name: v.Name}
	var _ *bool = &v.Required
	_ = discord.Option{Required: v.Required}
	var _ *discord.OptionType = &v.Type
	_ = discord.Option{Type: v.Type}
}

func _() {
	var v *discord.OptionType
	_ = v
	var _ map[discord.OptionType]bool
	_ = (*int)(v)
}

func _() {
	var _ func(string) (discord.ID, error) = discord.ParseID
}

func _() {
	var _ func(string) (discord.PublicKey, error) = discord.ParsePublicKey
}

func _() {
	var _ func(string) (discord.Token, error) = discord.ParseToken
}

func _() {
	var v *discord.Permissions
	_ = v
	var _ map[discord.Permissions]bool
	_ = (*uint64)(v)
	_ = discord.Permissions.Has
	var _ func(discord.Permissions) bool = (*v).Has
	_ = discord.Permissions.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = discord.Permissions.Missing
	var _ func(discord.Permissions) discord.Permissions = (*v).Missing
	_ = discord.Permissions.Names
	var _ func() []string = (*v).Names
	_ = discord.Permissions.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var _ *discord.ButtonStyle = new(discord.Primary)
	const _ = discord.Primary
}

func _() {
	var v *discord.PublicKey
	_ = v
	var _ map[discord.PublicKey]bool
	_ = (*[32]byte)(v)
}

func _() {
	var _ *discord.Permissions = new(discord.ReadMessageHistory)
	const _ = discord.ReadMessageHistory
}

func _() {
	var v *discord.Responder
	_ = v
	var _ map[discord.Responder]bool
	var _ func(context.Context, discord.Message) error = v.Reply
	var _ func(context.Context, []discord.Choice) error = v.Suggest
	var _ func(context.Context, discord.Message) error = v.Update
	var _ func() = v.WillUpdate
}

func _() {
	var _ *discord.OptionType = new(discord.RoleOption)
	const _ = discord.RoleOption
}

func _() {
	var v *discord.Row
	_ = v
	var _ *[]discord.Button = &v.Buttons
	_ = discord.Row{Buttons: v.Buttons}
	var _ **discord.Select = &v.Select
	_ = discord.Row{Select: v.Select}
}

func _() {
	var _ *discord.ButtonStyle = new(discord.Secondary)
	const _ = discord.Secondary
}

func _() {
	var v *discord.Select
	_ = v
	var _ *string = &v.CustomID
	_ = discord.Select{CustomID: v.CustomID}
	var _ *bool = &v.Disabled
	_ = discord.Select{Disabled: v.Disabled}
	var _ *int = &v.MaxValues
	_ = discord.Select{MaxValues: v.MaxValues}
	var _ *[]discord.SelectOption = &v.Options
	_ = discord.Select{Options: v.Options}
	var _ *string = &v.Placeholder
	_ = discord.Select{Placeholder: v.Placeholder}
}

func _() {
	var v *discord.SelectOption
	_ = v
	var _ map[discord.SelectOption]bool
	var _ *bool = &v.Default
	_ = discord.SelectOption{Default: v.Default}
	var _ *string = &v.Description
	_ = discord.SelectOption{Description: v.Description}
	var _ *string = &v.Emoji
	_ = discord.SelectOption{Emoji: v.Emoji}
	var _ *string = &v.Label
	_ = discord.SelectOption{Label: v.Label}
	var _ *string = &v.Value
	_ = discord.SelectOption{Value: v.Value}
}

func _() {
	var _ *discord.Permissions = new(discord.SendMessages)
	const _ = discord.SendMessages
}

func _() {
	var _ *discord.Permissions = new(discord.SendMessagesInThreads)
	const _ = discord.SendMessagesInThreads
}

func _() {
	var _ *discord.OptionType = new(discord.StringOption)
	const _ = discord.StringOption
}

func _() {
	var _ *discord.ButtonStyle = new(discord.Success)
	const _ = discord.Success
}

func _() {
	var v *discord.Token
	_ = v
	var _ map[discord.Token]bool
	_ = discord.Token.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = discord.Token.String
	var _ func() string = (*v).String
}

func _() {
	var v *discord.User
	_ = v
	var _ map[discord.User]bool
	var _ *bool = &v.Bot
	_ = discord.User{Bot: v.Bot}
	var _ *discord.ID = &v.ID
	_ = discord.User{ID: v.ID}
	var _ *string = &v.Name
	_ = discord.User{Name: v.Name}
}

func _() {
	var _ *discord.OptionType = new(discord.UserOption)
	const _ = discord.UserOption
}

func _() {
	var _ func(string) string = discord.VersionedPath
}

func _() {
	var _ *discord.Permissions = new(discord.ViewChannel)
	const _ = discord.ViewChannel
}

func _() {
	var _ *int = new(grid.AnyDistance)
	type untyped int
	const _ untyped = grid.AnyDistance
}

func _() {
	var v *grid.Board
	_ = v
	var _ map[grid.Board]bool
	var _ func(grid.Cell, int) grid.Set = v.Around
	var _ func(grid.Cell) grid.Terrain = v.At
	var _ func(grid.Cell, grid.Cell) grid.Cell = v.Blocker
	var _ func() grid.Set = v.Cells
	var _ func() int = v.Cols
	var _ func(*grid.Board) bool = v.Equal
	var _ func() grid.Set = v.Floor
	var _ func() ([]byte, error) = v.MarshalText
	var _ func(grid.Terrain) grid.Set = v.Of
	var _ func() int = v.Rows
	var _ func(grid.Cell, grid.Set) grid.Set = v.Sealed
	var _ func(grid.Cell) grid.Set = v.Sight
	var _ func(grid.Set) grid.Set = v.SightOfAny
	var _ func() string = v.String
	var _ func(grid.Cell) grid.Set = v.Touching
	var _ func(grid.Set) grid.Set = v.TouchingAny
	var _ func([]byte) error = v.UnmarshalText
	var _ func(grid.Set, int, grid.Set) grid.Walk = v.Walk
}

func _() {
	var v *grid.Cell
	_ = v
	var _ map[grid.Cell]bool
	var _ *int = &v.Col
	_ = grid.Cell{Col: v.Col}
	var _ *int = &v.Row
	_ = grid.Cell{Row: v.Row}
	_ = grid.Cell.Column
	var _ func() string = (*v).Column
	_ = grid.Cell.IsZero
	var _ func() bool = (*v).IsZero
	_ = grid.Cell.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = grid.Cell.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var _ *grid.Terrain = new(grid.Cover)
	const _ = grid.Cover
}

func _() {
	var _ func(grid.Cell, grid.Cell) int = grid.Distance
}

func _() {
	var _ *error = &grid.ErrNotACell
}

func _() {
	var _ *grid.Terrain = new(grid.Floor)
	const _ = grid.Floor
}

func _() {
	var _ *grid.Terrain = new(grid.Hill)
	const _ = grid.Hill
}

func _[T comparable]() {
	var v *grid.Map[T]
	_ = v
	var _ map[grid.Map[T]]bool
	var _ func(grid.Cell) T = v.At
	var _ func(grid.Cell, T) = v.Put
}

func _() {
	var _ *int = new(grid.MaxSide)
	type untyped int
	const _ untyped = grid.MaxSide
}

func _() {
	var _ func(string) (*grid.Board, error) = grid.Parse
}

func _() {
	var _ func(string) (grid.Cell, error) = grid.ParseCell
}

func _() {
	var v *grid.Set
	_ = v
	var _ map[grid.Set]bool
	_ = grid.Set.All
	var _ func() iter.Seq[grid.Cell] = (*v).All
	_ = grid.Set.Cells
	var _ func() []grid.Cell = (*v).Cells
	_ = grid.Set.Empty
	var _ func() bool = (*v).Empty
	_ = grid.Set.First
	var _ func() grid.Cell = (*v).First
	_ = grid.Set.Has
	var _ func(grid.Cell) bool = (*v).Has
	_ = grid.Set.Intersect
	var _ func(grid.Set) grid.Set = (*v).Intersect
	_ = grid.Set.Least
	var _ func(func(grid.Cell) int) grid.Set = (*v).Least
	_ = grid.Set.Len
	var _ func() int = (*v).Len
	_ = grid.Set.Minus
	var _ func(grid.Set) grid.Set = (*v).Minus
	_ = grid.Set.Nearest
	var _ func(grid.Cell) grid.Set = (*v).Nearest
	_ = grid.Set.Union
	var _ func(grid.Set) grid.Set = (*v).Union
	_ = grid.Set.With
	var _ func(grid.Cell) grid.Set = (*v).With
	_ = grid.Set.Without
	var _ func(grid.Cell) grid.Set = (*v).Without
}

func _() {
	var _ func(...grid.Cell) grid.Set = grid.SetOf
}

func _() {
	var v *grid.Terrain
	_ = v
	var _ map[grid.Terrain]bool
	_ = (*byte)(v)
}

func _() {
	var v *grid.Walk
	_ = v
	var _ map[grid.Walk]bool
	var _ *grid.Set = &v.Reached
	_ = grid.Walk{Reached: v.Reached}
	var _ func(grid.Cell) int = v.Steps
}

func _() {
	var _ *grid.Terrain = new(grid.Water)
	const _ = grid.Water
}

func _() {
	var _ *game.Result = new(game.Abandoned)
	const _ = game.Abandoned
}

func _() {
	var v *game.Action
	_ = v
	var _ *bool = &v.Auto
	_ = game.Action{Auto: v.Auto}
	var _ *game.Consent = &v.Consent
	_ = game.Action{Consent: v.Consent}
	var _ **game.Hero = &v.Hero
	_ = game.Action{Hero: v.Hero}
	var _ *game.ActionKind = &v.Kind
	_ = game.Action{Kind: v.Kind}
	var _ *game.Order = &v.Order
	_ = game.Action{Order: v.Order}
	var _ *game.Request = &v.Request
	_ = game.Action{Request: v.Request}
	var _ *int = &v.Round
	_ = game.Action{Round: v.Round}
	var _ *game.Seat = &v.Seat
	_ = game.Action{Seat: v.Seat}
}

func _() {
	var v *game.ActionKind
	_ = v
	var _ map[game.ActionKind]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Cause = new(game.AllAway)
	const _ = game.AllAway
}

func _() {
	var _ *game.Cause = new(game.AllDead)
	const _ = game.AllDead
}

func _() {
	var _ *game.Code = new(game.AlreadyActed)
	const _ = game.AlreadyActed
}

func _() {
	var _ *game.Code = new(game.AlreadyMember)
	const _ = game.AlreadyMember
}

func _() {
	var _ *game.Code = new(game.AlreadySeated)
	const _ = game.AlreadySeated
}

func _() {
	var _ *game.Code = new(game.AlreadyStarted)
	const _ = game.AlreadyStarted
}

func _() {
	var _ func(*game.State, game.Action) (*game.State, []game.Event, error) = game.Apply
}

func _() {
	var _ *game.Element = new(game.Arcane)
	const _ = game.Arcane
}

func _() {
	var _ *game.Mode = new(game.Arena)
	const _ = game.Arena
}

func _() {
	var _ *game.EventKind = new(game.Arrived)
	const _ = game.Arrived
}

func _() {
	var _ *game.Verb = new(game.Attack)
	const _ = game.Attack
}

func _() {
	var _ *game.Code = new(game.BadAmount)
	const _ = game.BadAmount
}

func _() {
	var _ *game.Code = new(game.BattleFull)
	const _ = game.BattleFull
}

func _() {
	var _ *game.Code = new(game.BattleOver)
	const _ = game.BattleOver
}

func _() {
	var _ *game.EventKind = new(game.Blasted)
	const _ = game.Blasted
}

func _() {
	var v *game.Blow
	_ = v
	var _ map[game.Blow]bool
	var _ *int = &v.Armour
	_ = game.Blow{Armour: v.Armour}
	var _ *int = &v.Attack
	_ = game.Blow{Attack: v.Attack}
	var _ *bool = &v.Counter
	_ = game.Blow{Counter: v.Counter}
	var _ *bool = &v.Covered
	_ = game.Blow{Covered: v.Covered}
	var _ *int = &v.Damage
	_ = game.Blow{Damage: v.Damage}
	var _ *game.Seat = &v.Meant
	_ = game.Blow{Meant: v.Meant}
	var _ *int = &v.Plus
	_ = game.Blow{Plus: v.Plus}
	var _ *game.Reach = &v.Reach
	_ = game.Blow{Reach: v.Reach}
	var _ *int = &v.Roll
	_ = game.Blow{Roll: v.Roll}
	var _ *int = &v.Scale
	_ = game.Blow{Scale: v.Scale}
	var _ *int = &v.Skill
	_ = game.Blow{Skill: v.Skill}
	var _ *game.Seat = &v.Spurned
	_ = game.Blow{Spurned: v.Spurned}
}

func _() {
	var _ *game.Slot = new(game.BodySlot)
	const _ = game.BodySlot
}

func _() {
	var _ *game.EventKind = new(game.CameBack)
	const _ = game.CameBack
}

func _() {
	var _ *game.RefKind = new(game.CarriedRef)
	const _ = game.CarriedRef
}

func _() {
	var _ *game.Verb = new(game.Cast)
	const _ = game.Cast
}

func _() {
	var v *game.Cause
	_ = v
	var _ map[game.Cause]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Code = new(game.CellTaken)
	const _ = game.CellTaken
}

func _() {
	var v *game.Character
	_ = v
	var _ *game.ClassID = &v.Class
	var _ *bool = &v.Drafted
	var _ *[]game.FactionID = &v.Factions
	var _ *int = &v.Health
	_ = game.Character{Health: v.Health}
	var _ *game.Hero = &v.Hero
	_ = game.Character{Hero: v.Hero}
	var _ *game.HeroID = &v.ID
	var _ *[]game.FactionID = &v.Joined
	var _ *int = &v.Level
	var _ *[]game.Object = &v.Objects
	var _ *game.Outfit = &v.Outfit
	var _ *game.Progress = &v.Progress
	var _ *game.Standing = &v.Standing
	var _ *int = &v.Survived
	_ = game.Character.AlliedWith
	var _ func(game.Progress) bool = (*v).AlliedWith
	_ = game.Character.In
	var _ func(game.FactionID) bool = (*v).In
	_ = game.Character.MaxHealth
	var _ func() int = (*v).MaxHealth
	var _ func() bool = v.Alive
	var _ func(game.FactionID) = v.Join
	var _ func(game.FactionID) = v.Leave
	var _ func() int = v.Missing
}

func _() {
	var _ *game.EventKind = new(game.Charged)
	const _ = game.Charged
}

func _() {
	var v *game.Class
	_ = v
	var _ *string = &v.About
	_ = game.Class{About: v.About}
	var _ *game.Stats = &v.Base
	_ = game.Class{Base: v.Base}
	var _ *game.Figure = &v.Figure
	_ = game.Class{Figure: v.Figure}
	var _ *game.Stats = &v.Growth
	_ = game.Class{Growth: v.Growth}
	var _ *game.ClassID = &v.ID
	_ = game.Class{ID: v.ID}
	var _ *[]game.Item = &v.Kit
	_ = game.Class{Kit: v.Kit}
	var _ *string = &v.Name
	_ = game.Class{Name: v.Name}
	var _ *[]game.Spell = &v.Spells
	_ = game.Class{Spells: v.Spells}
	var _ *[]game.ItemTypeID = &v.Wears
	_ = game.Class{Wears: v.Wears}
	var _ func(game.Item) bool = v.CanWear
	var _ func(game.SpellID) (game.Spell, bool) = v.Spell
	var _ func(int) []game.Spell = v.SpellsAt
	var _ func(int, game.Outfit) game.Stats = v.StatsAt
}

func _() {
	var v *game.ClassID
	_ = v
	var _ map[game.ClassID]bool
	_ = (*string)(v)
}

func _() {
	var v *game.Code
	_ = v
	var _ map[game.Code]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Rarity = new(game.Common)
	const _ = game.Common
}

func _() {
	var v *game.Consent
	_ = v
	var _ map[game.Consent]bool
	var _ *game.FactionID = &v.Faction
	_ = game.Consent{Faction: v.Faction}
	var _ *game.Seat = &v.Guest
	_ = game.Consent{Guest: v.Guest}
	var _ *game.Seat = &v.Member
	_ = game.Consent{Member: v.Member}
}

func _() {
	var _ *game.Theme = new(game.Crypt)
	const _ = game.Crypt
}

func _() {
	var v *game.Damage
	_ = v
	var _ map[game.Damage]bool
	var _ *int = &v.Max
	var _ *int = &v.Min
	var _ *int = &v.Plus
	_ = game.Damage{Plus: v.Plus}
	var _ *game.Range = &v.Range
	_ = game.Damage{Range: v.Range}
}

func _() {
	var _ func(int) int = game.DamageToLevel
}

func _() {
	var v *game.Danger
	_ = v
	var _ *grid.Map[game.Risk] = v
	var _ map[game.Danger]bool
	var _ func(grid.Cell) game.Risk = v.At
	var _ func(grid.Cell, game.Risk) = v.Put
}

func _() {
	var _ *game.Code = new(game.Dead)
	const _ = game.Dead
}

func _() {
	var _ *game.Code = new(game.DealsNoDamage)
	const _ = game.DealsNoDamage
}

func _() {
	var _ *game.Goal = new(game.DefeatAll)
	const _ = game.DefeatAll
}

func _() {
	var _ *game.Verb = new(game.Defend)
	const _ = game.Defend
}

func _() {
	var _ *game.EventKind = new(game.Departed)
	const _ = game.Departed
}

func _() {
	var _ *game.Theme = new(game.Desert)
	const _ = game.Desert
}

func _() {
	var _ *game.Goal = new(game.Destroy)
	const _ = game.Destroy
}

func _() {
	var v *game.Dice
	_ = v
	var _ map[game.Dice]bool
	var _ *uint64 = &v.State
	_ = game.Dice{State: v.State}
	var _ func(int) int = v.Below
	var _ func(grid.Set) grid.Cell = v.Pick
	var _ func(game.Range) int = v.Roll
	var _ func() uint64 = v.Uint64
	var _ func([]int) int = v.Weighted
}

func _() {
	var _ *game.ActionKind = new(game.DoAsk)
	const _ = game.DoAsk
}

func _() {
	var _ *game.ActionKind = new(game.DoAway)
	const _ = game.DoAway
}

func _() {
	var _ *game.ActionKind = new(game.DoConsent)
	const _ = game.DoConsent
}

func _() {
	var _ *game.ActionKind = new(game.DoHalt)
	const _ = game.DoHalt
}

func _() {
	var _ *game.ActionKind = new(game.DoJoin)
	const _ = game.DoJoin
}

func _() {
	var _ *game.ActionKind = new(game.DoLeave)
	const _ = game.DoLeave
}

func _() {
	var _ *game.ActionKind = new(game.DoMove)
	const _ = game.DoMove
}

func _() {
	var _ *game.ActionKind = new(game.DoOrder)
	const _ = game.DoOrder
}

func _() {
	var _ *game.ActionKind = new(game.DoRefresh)
	const _ = game.DoRefresh
}

func _() {
	var _ *game.ActionKind = new(game.DoReturn)
	const _ = game.DoReturn
}

func _() {
	var _ *game.ActionKind = new(game.DoStart)
	const _ = game.DoStart
}

func _() {
	var _ *game.ActionKind = new(game.DoTimeout)
	const _ = game.DoTimeout
}

func _() {
	var v *game.Element
	_ = v
	var _ map[game.Element]bool
	_ = (*string)(v)
}

func _() {
	var _ func() []game.Element = game.Elements
}

func _() {
	var _ *game.Code = new(game.EmptyArea)
	const _ = game.EmptyArea
}

func _() {
	var _ *game.EventKind = new(game.Ended)
	const _ = game.Ended
}

func _() {
	var _ *game.Rarity = new(game.Epic)
	const _ = game.Epic
}

func _() {
	var v *game.Event
	_ = v
	var _ map[game.Event]bool
	var _ *game.Ref = &v.Actor
	_ = game.Event{Actor: v.Actor}
	var _ *int = &v.Amount
	_ = game.Event{Amount: v.Amount}
	var _ *bool = &v.Auto
	_ = game.Event{Auto: v.Auto}
	var _ *game.Blow = &v.Blow
	_ = game.Event{Blow: v.Blow}
	var _ *game.ClassID = &v.Class
	_ = game.Event{Class: v.Class}
	var _ *game.FactionID = &v.Faction
	_ = game.Event{Faction: v.Faction}
	var _ *grid.Cell = &v.From
	_ = game.Event{From: v.From}
	var _ *int = &v.Health
	_ = game.Event{Health: v.Health}
	var _ *game.HeroID = &v.Hero
	_ = game.Event{Hero: v.Hero}
	var _ *game.EventKind = &v.Kind
	_ = game.Event{Kind: v.Kind}
	var _ *int = &v.Level
	_ = game.Event{Level: v.Level}
	var _ *game.Object = &v.Object
	_ = game.Event{Object: v.Object}
	var _ **game.Refusal = &v.Refusal
	_ = game.Event{Refusal: v.Refusal}
	var _ *int = &v.Round
	_ = game.Event{Round: v.Round}
	var _ *game.SpellID = &v.Spell
	_ = game.Event{Spell: v.Spell}
	var _ *int = &v.Survived
	_ = game.Event{Survived: v.Survived}
	var _ *game.Ref = &v.Target
	_ = game.Event{Target: v.Target}
	var _ *grid.Cell = &v.To
	_ = game.Event{To: v.To}
}

func _() {
	var v *game.EventKind
	_ = v
	var _ map[game.EventKind]bool
	_ = (*string)(v)
}

func _() {
	var v *game.FactionID
	_ = v
	var _ map[game.FactionID]bool
	_ = (*int64)(v)
}

func _() {
	var _ *int = new(game.FactionsPerLevel)
	type untyped int
	const _ untyped = game.FactionsPerLevel
}

func _() {
	var _ *game.EventKind = new(game.Failed)
	const _ = game.Failed
}

func _() {
	var _ *game.Slot = new(game.FeetSlot)
	const _ = game.FeetSlot
}

func _() {
	var _ *game.EventKind = new(game.Fell)
	const _ = game.Fell
}

func _() {
	var v *game.Fighter
	_ = v
	var _ *bool = &v.Acted
	_ = game.Fighter{Acted: v.Acted}
	var _ *bool = &v.Away
	_ = game.Fighter{Away: v.Away}
	var _ *grid.Cell = &v.Cell
	_ = game.Fighter{Cell: v.Cell}
	var _ *game.Character = &v.Character
	_ = game.Fighter{Character: v.Character}
	var _ *game.ClassID = &v.Class
	var _ *bool = &v.Drafted
	var _ *int = &v.Drawn
	_ = game.Fighter{Drawn: v.Drawn}
	var _ *[]game.FactionID = &v.Factions
	var _ *game.Guard = &v.Guard
	_ = game.Fighter{Guard: v.Guard}
	var _ *int = &v.Health
	var _ *game.Hero = &v.Hero
	var _ *int = &v.HillRounds
	_ = game.Fighter{HillRounds: v.HillRounds}
	var _ *game.HeroID = &v.ID
	var _ *[]game.FactionID = &v.Joined
	var _ *bool = &v.Left
	_ = game.Fighter{Left: v.Left}
	var _ *int = &v.Level
	var _ *int = &v.Mana
	_ = game.Fighter{Mana: v.Mana}
	var _ *int = &v.Missed
	_ = game.Fighter{Missed: v.Missed}
	var _ *[]game.Object = &v.Objects
	var _ *int = &v.Ordered
	_ = game.Fighter{Ordered: v.Ordered}
	var _ *grid.Cell = &v.Origin
	_ = game.Fighter{Origin: v.Origin}
	var _ *game.Outfit = &v.Outfit
	var _ *bool = &v.Placed
	_ = game.Fighter{Placed: v.Placed}
	var _ *game.Progress = &v.Progress
	var _ *game.Order = &v.Sealed
	_ = game.Fighter{Sealed: v.Sealed}
	var _ *game.Standing = &v.Standing
	var _ *int = &v.Survived
	_ = game.Fighter.AlliedWith
	var _ func(game.Progress) bool = (*v).AlliedWith
	_ = game.Fighter.In
	var _ func(game.FactionID) bool = (*v).In
	_ = game.Fighter.MaxHealth
	var _ func() int = (*v).MaxHealth
	var _ func() bool = v.Alive
	var _ func(game.ObjectID) *game.Object = v.Carried
	var _ func() bool = v.Guarding
	var _ func() bool = v.IsCompanion
	var _ func(game.FactionID) = v.Join
	var _ func(game.FactionID) = v.Leave
	var _ func() int = v.Missing
}

func _() {
	var v *game.Figure
	_ = v
	var _ map[game.Figure]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Element = new(game.Fire)
	const _ = game.Fire
}

func _() {
	var v *game.Fixture
	_ = v
	var _ map[game.Fixture]bool
	var _ *grid.Cell = &v.Cell
	_ = game.Fixture{Cell: v.Cell}
	var _ *int = &v.Damage
	var _ *int = &v.Health
	var _ *game.ObjectID = &v.ID
	var _ *game.ObjectKind = &v.Kind
	var _ *int = &v.MaxHealth
	var _ *string = &v.Name
	var _ *game.Object = &v.Object
	_ = game.Fixture{Object: v.Object}
	var _ *game.HeroID = &v.Owner
	var _ *game.Rarity = &v.Rarity
	var _ func() bool = v.Alive
	var _ func() bool = v.Heals
}

func _() {
	var _ func(int) game.Ref = game.FixtureAt
}

func _() {
	var _ *game.RefKind = new(game.FixtureRef)
	const _ = game.FixtureRef
}

func _() {
	var v *game.Forecast
	_ = v
	var _ map[game.Forecast]bool
	var _ *game.Range = &v.Damage
	_ = game.Forecast{Damage: v.Damage}
	var _ *int = &v.Health
	_ = game.Forecast{Health: v.Health}
	var _ *game.Ref = &v.Target
	_ = game.Forecast{Target: v.Target}
}

func _() {
	var _ *game.ObjectKind = new(game.Fountain)
	const _ = game.Fountain
}

func _() {
	var _ *game.Element = new(game.Frost)
	const _ = game.Frost
}

func _() {
	var _ *game.Code = new(game.FullHealth)
	const _ = game.FullHealth
}

func _() {
	var _ *game.Code = new(game.GivesNoHealth)
	const _ = game.GivesNoHealth
}

func _() {
	var v *game.Goal
	_ = v
	var _ map[game.Goal]bool
	_ = (*string)(v)
}

func _() {
	var v *game.Guard
	_ = v
	var _ map[game.Guard]bool
	var _ *int = &v.Rank
	_ = game.Guard{Rank: v.Rank}
	var _ *game.Seat = &v.Ward
	_ = game.Guard{Ward: v.Ward}
}

func _() {
	var _ *game.EventKind = new(game.Guarded)
	const _ = game.Guarded
}

func _() {
	var _ *game.Code = new(game.GuardsNonAlly)
	const _ = game.GuardsNonAlly
}

func _() {
	var _ *game.Result = new(game.Halted)
	const _ = game.Halted
}

func _() {
	var _ *game.Slot = new(game.HandsSlot)
	const _ = game.HandsSlot
}

func _() {
	var _ *game.Code = new(game.HarmsAlly)
	const _ = game.HarmsAlly
}

func _() {
	var _ *game.Code = new(game.HarmsSelf)
	const _ = game.HarmsSelf
}

func _() {
	var _ *game.Code = new(game.HarmsWard)
	const _ = game.HarmsWard
}

func _() {
	var _ *game.Slot = new(game.HeadSlot)
	const _ = game.HeadSlot
}

func _() {
	var _ *game.Verb = new(game.Heal)
	const _ = game.Heal
}

func _() {
	var _ *int = new(game.HealBase)
	type untyped int
	const _ untyped = game.HealBase
}

func _() {
	var _ *int = new(game.HealMana)
	type untyped int
	const _ untyped = game.HealMana
}

func _() {
	var _ *game.EventKind = new(game.Healed)
	const _ = game.Healed
}

func _() {
	var _ *game.Code = new(game.HealsNonAlly)
	const _ = game.HealsNonAlly
}

func _() {
	var _ *game.Code = new(game.HealsNonHero)
	const _ = game.HealsNonHero
}

func _() {
	var _ *game.Cause = new(game.Healthiest)
	const _ = game.Healthiest
}

func _() {
	var _ *game.Cause = new(game.HeldHills)
	const _ = game.HeldHills
}

func _() {
	var v *game.Hero
	_ = v
	var _ *game.ClassID = &v.Class
	_ = game.Hero{Class: v.Class}
	var _ *bool = &v.Drafted
	_ = game.Hero{Drafted: v.Drafted}
	var _ *[]game.FactionID = &v.Factions
	var _ *game.HeroID = &v.ID
	_ = game.Hero{ID: v.ID}
	var _ *[]game.FactionID = &v.Joined
	var _ *int = &v.Level
	var _ *[]game.Object = &v.Objects
	_ = game.Hero{Objects: v.Objects}
	var _ *game.Outfit = &v.Outfit
	_ = game.Hero{Outfit: v.Outfit}
	var _ *game.Progress = &v.Progress
	_ = game.Hero{Progress: v.Progress}
	var _ *game.Standing = &v.Standing
	_ = game.Hero{Standing: v.Standing}
	var _ *int = &v.Survived
	_ = game.Hero.AlliedWith
	var _ func(game.Progress) bool = (*v).AlliedWith
	_ = game.Hero.In
	var _ func(game.FactionID) bool = (*v).In
	_ = game.Hero.MaxHealth
	var _ func() int = (*v).MaxHealth
	var _ func(game.FactionID) = v.Join
	var _ func(game.FactionID) = v.Leave
}

func _() {
	var _ func() []game.Figure = game.HeroFigures
}

func _() {
	var v *game.HeroID
	_ = v
	var _ map[game.HeroID]bool
	_ = (*int64)(v)
}

func _() {
	var _ *game.RefKind = new(game.HeroRef)
	const _ = game.HeroRef
}

func _() {
	var _ *game.Element = new(game.Holy)
	const _ = game.Holy
}

func _() {
	var v *game.Item
	_ = v
	var _ map[game.Item]bool
	var _ *int = &v.AC
	_ = game.Item{AC: v.AC}
	var _ *game.Stats = &v.Bonus
	_ = game.Item{Bonus: v.Bonus}
	var _ *game.Damage = &v.Damage
	_ = game.Item{Damage: v.Damage}
	var _ *string = &v.Name
	_ = game.Item{Name: v.Name}
	var _ *game.Rarity = &v.Rarity
	_ = game.Item{Rarity: v.Rarity}
	var _ *game.ItemType = &v.Type
	_ = game.Item{Type: v.Type}
	_ = game.Item.IsWeapon
	var _ func() bool = (*v).IsWeapon
}

func _() {
	var v *game.ItemType
	_ = v
	var _ map[game.ItemType]bool
	var _ *game.ItemTypeID = &v.ID
	_ = game.ItemType{ID: v.ID}
	var _ *game.Reach = &v.Reach
	_ = game.ItemType{Reach: v.Reach}
	var _ *game.Slot = &v.Slot
	_ = game.ItemType{Slot: v.Slot}
}

func _() {
	var v *game.ItemTypeID
	_ = v
	var _ map[game.ItemTypeID]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Verb = new(game.JoinFaction)
	const _ = game.JoinFaction
}

func _() {
	var _ *game.EventKind = new(game.JoinedFaction)
	const _ = game.JoinedFaction
}

func _() {
	var _ *game.Verb = new(game.LeaveFactions)
	const _ = game.LeaveFactions
}

func _() {
	var _ *game.Code = new(game.LeftBefore)
	const _ = game.LeftBefore
}

func _() {
	var _ *game.EventKind = new(game.LeftFaction)
	const _ = game.LeftFaction
}

func _() {
	var _ *game.Rarity = new(game.Legendary)
	const _ = game.Legendary
}

func _() {
	var _ *game.EventKind = new(game.Levelled)
	const _ = game.Levelled
}

func _() {
	var _ *game.Code = new(game.LineBlocked)
	const _ = game.LineBlocked
}

func _() {
	var _ *game.Phase = new(game.Lobby)
	const _ = game.Lobby
}

func _() {
	var _ *game.Result = new(game.Lost)
	const _ = game.Lost
}

func _() {
	var _ *game.Targeting = new(game.LowestAC)
	const _ = game.LowestAC
}

func _() {
	var _ *game.Reach = new(game.Magic)
	const _ = game.Magic
}

func _() {
	var _ *game.ObjectKind = new(game.MagicalWeapon)
	const _ = game.MagicalWeapon
}

func _() {
	var _ *int = new(game.MaxGladiators)
	type untyped int
	const _ untyped = game.MaxGladiators
}

func _() {
	var _ *int = new(game.MaxLevel)
	type untyped int
	const _ untyped = game.MaxLevel
}

func _() {
	var _ *int = new(game.MaxRaiders)
	type untyped int
	const _ untyped = game.MaxRaiders
}

func _() {
	var _ *int = new(game.MaxSilence)
	type untyped int
	const _ untyped = game.MaxSilence
}

func _() {
	var _ *game.Theme = new(game.Meadow)
	const _ = game.Meadow
}

func _() {
	var _ *game.Reach = new(game.Melee)
	const _ = game.Melee
}

func _() {
	var v *game.Mob
	_ = v
	var _ map[game.Mob]bool
	var _ *grid.Cell = &v.Cell
	_ = game.Mob{Cell: v.Cell}
	var _ *game.Seat = &v.Grudge
	_ = game.Mob{Grudge: v.Grudge}
	var _ *int = &v.Health
	_ = game.Mob{Health: v.Health}
	var _ *int = &v.Idle
	_ = game.Mob{Idle: v.Idle}
	var _ *game.MobKindID = &v.Kind
	_ = game.Mob{Kind: v.Kind}
	var _ *bool = &v.Marked
	_ = game.Mob{Marked: v.Marked}
	var _ *int = &v.MaxHealth
	_ = game.Mob{MaxHealth: v.MaxHealth}
	var _ func() bool = v.Alive
	var _ func(game.Seat, int, int) int = v.Appetite
}

func _() {
	var _ func(int) game.Ref = game.MobAt
}

func _() {
	var _ func() []game.Figure = game.MobFigures
}

func _() {
	var v *game.MobKind
	_ = v
	var _ map[game.MobKind]bool
	var _ *int = &v.AC
	_ = game.MobKind{AC: v.AC}
	var _ *game.Range = &v.Damage
	_ = game.MobKind{Damage: v.Damage}
	var _ *game.Element = &v.Element
	_ = game.MobKind{Element: v.Element}
	var _ *game.Figure = &v.Figure
	_ = game.MobKind{Figure: v.Figure}
	var _ *string = &v.Name
	_ = game.MobKind{Name: v.Name}
	var _ *game.Reach = &v.Type
	_ = game.MobKind{Type: v.Type}
	var _ *string = &v.Verb
	_ = game.MobKind{Verb: v.Verb}
	_ = game.MobKind.Strike
	var _ func() game.Strike = (*v).Strike
}

func _() {
	var v *game.MobKindID
	_ = v
	var _ map[game.MobKindID]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.RefKind = new(game.MobRef)
	const _ = game.MobRef
}

func _() {
	var v *game.Mode
	_ = v
	var _ map[game.Mode]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.EventKind = new(game.Moved)
	const _ = game.Moved
}

func _() {
	var _ *game.Code = new(game.NeedsConsent)
	const _ = game.NeedsConsent
}

func _() {
	var _ func(*game.Setup, game.Dice) *game.State = game.NewArena
}

func _() {
	var _ func(uint64) game.Dice = game.NewDice
}

func _() {
	var _ func() game.Progress = game.NewProgress
}

func _() {
	var _ func(*game.Setup, game.Dice, ...game.Hero) (*game.State, []game.Event, error) = game.NewRaid
}

func _() {
	var _ *game.Code = new(game.NoCellWillDo)
	const _ = game.NoCellWillDo
}

func _() {
	var _ *game.Cause = new(game.NoContest)
	const _ = game.NoContest
}

func _() {
	var _ *game.Code = new(game.NoMana)
	const _ = game.NoMana
}

func _() {
	var _ *game.Code = new(game.NoRivals)
	const _ = game.NoRivals
}

func _() {
	var _ *game.Code = new(game.NoSuchAction)
	const _ = game.NoSuchAction
}

func _() {
	var _ *game.Code = new(game.NoSuchObject)
	const _ = game.NoSuchObject
}

func _() {
	var _ *game.Code = new(game.NoSuchSeat)
	const _ = game.NoSuchSeat
}

func _() {
	var _ *game.Code = new(game.NoTarget)
	const _ = game.NoTarget
}

func _() {
	var _ *game.Code = new(game.NotAHero)
	const _ = game.NotAHero
}

func _() {
	var _ *game.Code = new(game.NotFloor)
	const _ = game.NotFloor
}

func _() {
	var _ *game.Code = new(game.NotMember)
	const _ = game.NotMember
}

func _() {
	var _ *game.Code = new(game.NotOwner)
	const _ = game.NotOwner
}

func _() {
	var _ *game.Code = new(game.NotStarted)
	const _ = game.NotStarted
}

func _() {
	var v *game.Object
	_ = v
	var _ map[game.Object]bool
	var _ *int = &v.Damage
	_ = game.Object{Damage: v.Damage}
	var _ *int = &v.Health
	_ = game.Object{Health: v.Health}
	var _ *game.ObjectID = &v.ID
	_ = game.Object{ID: v.ID}
	var _ *game.ObjectKind = &v.Kind
	_ = game.Object{Kind: v.Kind}
	var _ *int = &v.MaxHealth
	_ = game.Object{MaxHealth: v.MaxHealth}
	var _ *string = &v.Name
	_ = game.Object{Name: v.Name}
	var _ *game.HeroID = &v.Owner
	_ = game.Object{Owner: v.Owner}
	var _ *game.Rarity = &v.Rarity
	_ = game.Object{Rarity: v.Rarity}
	var _ func() bool = v.Alive
	var _ func() bool = v.Heals
}

func _() {
	var v *game.ObjectID
	_ = v
	var _ map[game.ObjectID]bool
	_ = (*int64)(v)
	_ = game.ObjectID.Ref
	var _ func() game.Ref = (*v).Ref
}

func _() {
	var v *game.ObjectKind
	_ = v
	var _ map[game.ObjectKind]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Code = new(game.ObjectSpent)
	const _ = game.ObjectSpent
}

func _() {
	var _ *game.Code = new(game.OffBoard)
	const _ = game.OffBoard
}

func _() {
	var v *game.Option
	_ = v
	var _ *grid.Set = &v.Cells
	_ = game.Option{Cells: v.Cells}
	var _ *game.Order = &v.Order
	_ = game.Option{Order: v.Order}
	_ = game.Option.From
	var _ func(grid.Cell) game.Preview = (*v).From
}

func _() {
	var v *game.Order
	_ = v
	var _ *int = &v.Amount
	_ = game.Order{Amount: v.Amount}
	var _ *grid.Cell = &v.At
	_ = game.Order{At: v.At}
	var _ *[]game.FactionID = &v.Factions
	_ = game.Order{Factions: v.Factions}
	var _ *grid.Cell = &v.From
	_ = game.Order{From: v.From}
	var _ *game.Ref = &v.Object
	_ = game.Order{Object: v.Object}
	var _ *game.SpellID = &v.Spell
	_ = game.Order{Spell: v.Spell}
	var _ *game.Ref = &v.Target
	_ = game.Order{Target: v.Target}
	var _ *game.Verb = &v.Verb
	_ = game.Order{Verb: v.Verb}
}

func _() {
	var _ func(int, int) bool = game.OutOfLeague
}

func _() {
	var _ *game.Code = new(game.OutOfReach)
	const _ = game.OutOfReach
}

func _() {
	var v *game.Outcome
	_ = v
	var _ *game.Cause = &v.Cause
	_ = game.Outcome{Cause: v.Cause}
	var _ *game.Result = &v.Result
	_ = game.Outcome{Result: v.Result}
	var _ *[]game.Seat = &v.Winners
	_ = game.Outcome{Winners: v.Winners}
}

func _() {
	var v *game.Outfit
	_ = v
	var _ map[game.Outfit]bool
	var _ *int = &v.AC
	_ = game.Outfit{AC: v.AC}
	var _ *game.Stats = &v.Bonus
	_ = game.Outfit{Bonus: v.Bonus}
	var _ *game.Damage = &v.Damage
	_ = game.Outfit{Damage: v.Damage}
	var _ *game.Reach = &v.Reach
	_ = game.Outfit{Reach: v.Reach}
}

func _() {
	var _ func([]game.Item) game.Outfit = game.OutfitOf
}

func _() {
	var _ *game.Phase = new(game.Over)
	const _ = game.Over
}

func _() {
	var _ *int = new(game.PartySize)
	type untyped int
	const _ untyped = game.PartySize
}

func _() {
	var _ *game.Verb = new(game.Pass)
	const _ = game.Pass
}

func _() {
	var _ *game.EventKind = new(game.Passed)
	const _ = game.Passed
}

func _() {
	var v *game.Phase
	_ = v
	var _ map[game.Phase]bool
	_ = (*string)(v)
}

func _() {
	var v *game.Piece
	_ = v
	var _ map[game.Piece]bool
	var _ *grid.Cell = &v.Cell
	_ = game.Piece{Cell: v.Cell}
	var _ *int = &v.Health
	_ = game.Piece{Health: v.Health}
	var _ *int = &v.MaxHealth
	_ = game.Piece{MaxHealth: v.MaxHealth}
	var _ *game.Ref = &v.Ref
	_ = game.Piece{Ref: v.Ref}
}

func _() {
	var _ *game.Phase = new(game.Playing)
	const _ = game.Playing
}

func _() {
	var _ *game.ObjectKind = new(game.Potion)
	const _ = game.Potion
}

func _() {
	var v *game.Preview
	_ = v
	var _ *int = &v.Healing
	_ = game.Preview{Healing: v.Healing}
	var _ *[]game.Forecast = &v.Hits
	_ = game.Preview{Hits: v.Hits}
	var _ *int = &v.Mana
	_ = game.Preview{Mana: v.Mana}
	var _ *game.Order = &v.Order
	_ = game.Preview{Order: v.Order}
}

func _() {
	var v *game.Progress
	_ = v
	var _ *[]game.FactionID = &v.Factions
	_ = game.Progress{Factions: v.Factions}
	var _ *[]game.FactionID = &v.Joined
	_ = game.Progress{Joined: v.Joined}
	var _ *int = &v.Level
	_ = game.Progress{Level: v.Level}
	var _ *int = &v.Survived
	_ = game.Progress{Survived: v.Survived}
	_ = game.Progress.AlliedWith
	var _ func(game.Progress) bool = (*v).AlliedWith
	_ = game.Progress.In
	var _ func(game.FactionID) bool = (*v).In
	_ = game.Progress.MaxHealth
	var _ func() int = (*v).MaxHealth
	var _ func(game.FactionID) = v.Join
	var _ func(game.FactionID) = v.Leave
}

func _() {
	var _ *game.Goal = new(game.Protect)
	const _ = game.Protect
}

func _() {
	var _ *game.Mode = new(game.Raid)
	const _ = game.Raid
}

func _() {
	var v *game.Range
	_ = v
	var _ map[game.Range]bool
	var _ *int = &v.Max
	_ = game.Range{Max: v.Max}
	var _ *int = &v.Min
	_ = game.Range{Min: v.Min}
}

func _() {
	var _ *game.Reach = new(game.Ranged)
	const _ = game.Ranged
}

func _() {
	var _ *game.Rarity = new(game.Rare)
	const _ = game.Rare
}

func _() {
	var v *game.Rarity
	_ = v
	var _ map[game.Rarity]bool
	_ = (*string)(v)
}

func _() {
	var v *game.Reach
	_ = v
	var _ map[game.Reach]bool
	_ = (*string)(v)
}

func _() {
	var v *game.Ref
	_ = v
	var _ map[game.Ref]bool
	var _ *game.RefKind = &v.Kind
	_ = game.Ref{Kind: v.Kind}
	var _ *int64 = &v.N
	_ = game.Ref{N: v.N}
	_ = game.Ref.IsZero
	var _ func() bool = (*v).IsZero
	_ = game.Ref.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = game.Ref.Seat
	var _ func() game.Seat = (*v).Seat
	_ = game.Ref.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var v *game.RefKind
	_ = v
	var _ map[game.RefKind]bool
	_ = (*byte)(v)
}

func _() {
	var v *game.Refusal
	_ = v
	var _ *grid.Cell = &v.Blocker
	_ = game.Refusal{Blocker: v.Blocker}
	var _ *grid.Cell = &v.Cell
	_ = game.Refusal{Cell: v.Cell}
	var _ *game.Code = &v.Code
	_ = game.Refusal{Code: v.Code}
	var _ *int = &v.Have
	_ = game.Refusal{Have: v.Have}
	var _ *[]grid.Cell = &v.Instead
	_ = game.Refusal{Instead: v.Instead}
	var _ *int = &v.Need
	_ = game.Refusal{Need: v.Need}
	var _ *[]game.Seat = &v.Seats
	_ = game.Refusal{Seats: v.Seats}
	var _ *game.Ref = &v.Target
	_ = game.Refusal{Target: v.Target}
	var _ func() string = v.Error
}

func _() {
	var v *game.Request
	_ = v
	var _ map[game.Request]bool
	var _ *game.FactionID = &v.Faction
	_ = game.Request{Faction: v.Faction}
	var _ *game.Seat = &v.Guest
	_ = game.Request{Guest: v.Guest}
}

func _() {
	var v *game.Result
	_ = v
	var _ map[game.Result]bool
	_ = (*string)(v)
}

func _() {
	var v *game.Risk
	_ = v
	var _ map[game.Risk]bool
	var _ *int = &v.Attackers
	_ = game.Risk{Attackers: v.Attackers}
	var _ *int = &v.Damage
	_ = game.Risk{Damage: v.Damage}
}

func _() {
	var _ *game.EventKind = new(game.RoundBegan)
	const _ = game.RoundBegan
}

func _() {
	var _ *game.Cause = new(game.RoundLimit)
	const _ = game.RoundLimit
}

func _() {
	var _ *int = new(game.RulesVersion)
	type untyped int
	const _ untyped = game.RulesVersion
}

func _() {
	var v *game.Seat
	_ = v
	var _ map[game.Seat]bool
	_ = (*int)(v)
	_ = game.Seat.Ref
	var _ func() game.Ref = (*v).Ref
}

func _() {
	var _ *game.EventKind = new(game.Seated)
	const _ = game.Seated
}

func _() {
	var v *game.Setup
	_ = v
	var _ *[]game.Class = &v.Classes
	_ = game.Setup{Classes: v.Classes}
	var _ *[]game.Hero = &v.Companions
	_ = game.Setup{Companions: v.Companions}
	var _ *game.Stage = &v.Stage
	_ = game.Setup{Stage: v.Stage}
	var _ *game.Targeting = &v.Targeting
	_ = game.Setup{Targeting: v.Targeting}
	var _ func(game.ClassID) *game.Class = v.Class
}

func _() {
	var _ *game.Slot = new(game.ShieldSlot)
	const _ = game.ShieldSlot
}

func _() {
	var _ *game.ObjectKind = new(game.Shrine)
	const _ = game.Shrine
}

func _() {
	var _ *game.Goal = new(game.SlayMarked)
	const _ = game.SlayMarked
}

func _() {
	var v *game.Slot
	_ = v
	var _ map[game.Slot]bool
	_ = (*string)(v)
}

func _() {
	var _ func() []game.Slot = game.Slots
}

func _() {
	var _ *game.Theme = new(game.Snow)
	const _ = game.Snow
}

func _() {
	var v *game.Spawn
	_ = v
	var _ map[game.Spawn]bool
	var _ *grid.Cell = &v.Cell
	_ = game.Spawn{Cell: v.Cell}
	var _ *int = &v.Health
	_ = game.Spawn{Health: v.Health}
	var _ *game.MobKindID = &v.Kind
	_ = game.Spawn{Kind: v.Kind}
	var _ *bool = &v.Marked
	_ = game.Spawn{Marked: v.Marked}
}

func _() {
	var v *game.Spell
	_ = v
	var _ map[game.Spell]bool
	var _ *game.Range = &v.Damage
	_ = game.Spell{Damage: v.Damage}
	var _ *game.Element = &v.Element
	_ = game.Spell{Element: v.Element}
	var _ *game.SpellID = &v.ID
	_ = game.Spell{ID: v.ID}
	var _ *int = &v.Level
	_ = game.Spell{Level: v.Level}
	var _ *int = &v.Mana
	_ = game.Spell{Mana: v.Mana}
	var _ *string = &v.Name
	_ = game.Spell{Name: v.Name}
	var _ *int = &v.Radius
	_ = game.Spell{Radius: v.Radius}
}

func _() {
	var v *game.SpellID
	_ = v
	var _ map[game.SpellID]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Code = new(game.SpellTooHigh)
	const _ = game.SpellTooHigh
}

func _() {
	var v *game.Stage
	_ = v
	var _ **grid.Board = &v.Board
	_ = game.Stage{Board: v.Board}
	var _ *int = &v.Depth
	_ = game.Stage{Depth: v.Depth}
	var _ *[]game.Hero = &v.Escort
	_ = game.Stage{Escort: v.Escort}
	var _ *[]game.Spawn = &v.Extras
	_ = game.Stage{Extras: v.Extras}
	var _ *[]game.Fixture = &v.Fixtures
	_ = game.Stage{Fixtures: v.Fixtures}
	var _ *game.Goal = &v.Goal
	_ = game.Stage{Goal: v.Goal}
	var _ *game.StageID = &v.ID
	_ = game.Stage{ID: v.ID}
	var _ *string = &v.Intro
	_ = game.Stage{Intro: v.Intro}
	var _ *map[game.MobKindID]game.MobKind = &v.Kinds
	_ = game.Stage{Kinds: v.Kinds}
	var _ *[]string = &v.Lessons
	_ = game.Stage{Lessons: v.Lessons}
	var _ *int = &v.Lure
	_ = game.Stage{Lure: v.Lure}
	var _ *game.Mode = &v.Mode
	_ = game.Stage{Mode: v.Mode}
	var _ *string = &v.Name
	_ = game.Stage{Name: v.Name}
	var _ *int = &v.Number
	_ = game.Stage{Number: v.Number}
	var _ *int = &v.Rounds
	_ = game.Stage{Rounds: v.Rounds}
	var _ *[]grid.Cell = &v.Starts
	_ = game.Stage{Starts: v.Starts}
	var _ *game.Theme = &v.Theme
	_ = game.Stage{Theme: v.Theme}
	var _ *[]game.Wave = &v.Waves
	_ = game.Stage{Waves: v.Waves}
	var _ *int = &v.Wounds
	_ = game.Stage{Wounds: v.Wounds}
}

func _() {
	var v *game.StageID
	_ = v
	var _ map[game.StageID]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Code = new(game.StaleRound)
	const _ = game.StaleRound
}

func _() {
	var _ *game.Standing = new(game.StandFight)
	const _ = game.StandFight
}

func _() {
	var _ *game.Standing = new(game.StandGuard)
	const _ = game.StandGuard
}

func _() {
	var _ *game.Standing = new(game.StandIdle)
	const _ = game.StandIdle
}

func _() {
	var v *game.Standing
	_ = v
	var _ map[game.Standing]bool
	_ = (*string)(v)
}

func _() {
	var v *game.State
	_ = v
	var _ *[]game.Consent = &v.Consents
	_ = game.State{Consents: v.Consents}
	var _ *game.Dice = &v.Dice
	_ = game.State{Dice: v.Dice}
	var _ *game.Seat = &v.First
	_ = game.State{First: v.First}
	var _ *[]game.Fixture = &v.Fixtures
	_ = game.State{Fixtures: v.Fixtures}
	var _ *[]game.Fighter = &v.Heroes
	_ = game.State{Heroes: v.Heroes}
	var _ *[]game.HeroID = &v.Leavers
	_ = game.State{Leavers: v.Leavers}
	var _ *[]game.Mob = &v.Mobs
	_ = game.State{Mobs: v.Mobs}
	var _ *game.Outcome = &v.Outcome
	_ = game.State{Outcome: v.Outcome}
	var _ *bool = &v.Overdue
	_ = game.State{Overdue: v.Overdue}
	var _ *game.Phase = &v.Phase
	_ = game.State{Phase: v.Phase}
	var _ *[]game.Request = &v.Requests
	_ = game.State{Requests: v.Requests}
	var _ *int = &v.Round
	_ = game.State{Round: v.Round}
	var _ **game.Setup = &v.Setup
	_ = game.State{Setup: v.Setup}
	var _ *int = &v.Silence
	_ = game.State{Silence: v.Silence}
	var _ *int = &v.Waves
	_ = game.State{Waves: v.Waves}
	var _ func(game.Ref, game.Reach, bool) int = v.Armour
	var _ func(grid.Cell) game.Ref = v.At
	var _ func() []game.Seat = v.Awaited
	var _ func() *grid.Board = v.Board
	var _ func() int = v.Capacity
	var _ func(*game.Fighter) *game.Class = v.ClassOf
	var _ func(game.Seat) *game.Danger = v.Danger
	var _ func() bool = v.Deserted
	var _ func(game.Ref) *game.Fixture = v.Fixture
	var _ func(game.Request) bool = v.HasAsked
	var _ func() bool = v.HasRivals
	var _ func(game.Seat) *game.Fighter = v.Hero
	var _ func(game.Seat, game.Ref) bool = v.IsEnemy
	var _ func(*game.Mob) game.MobKind = v.KindOf
	var _ func() []game.Seat = v.Living
	var _ func(*game.Hero) error = v.MayJoin
	var _ func(game.Ref) *game.Mob = v.Mob
	var _ func() int = v.MobsLeft
	var _ func() game.Mode = v.Mode
	var _ func(game.Seat) grid.Set = v.Moves
	var _ func(game.Seat, game.FactionID) []game.Seat = v.Objectors
	var _ func(game.Seat) []game.Option = v.Options
	var _ func(game.Seat) bool = v.Outfitting
	var _ func() []game.Seat = v.Pending
	var _ func(game.Ref) (game.Piece, bool) = v.Piece
	var _ func() iter.Seq[game.Piece] = v.Pieces
	var _ func() []game.Seat = v.Players
	var _ func(game.Seat, game.Order) (game.Preview, error) = v.Preview
	var _ func(game.Seat, grid.Set) []grid.Cell = v.Safest
	var _ func(game.HeroID) game.Seat = v.SeatOf
	var _ func() iter.Seq2[game.Seat, *game.Fighter] = v.Seats
	var _ func(game.Seat) *game.State = v.SeenBy
	var _ func() []game.Seat = v.Sequence
	var _ func(game.Seat, *game.Hero) bool = v.Stale
	var _ func(game.Seat) grid.Cell = v.Standpoint
	var _ func(*game.Fighter) game.Stats = v.StatsOf
	var _ func(*game.Mob) int = v.Steps
	var _ func(game.Seat) []game.Threat = v.Threats
	var _ func() game.Seat = v.Unattended
	var _ func() []game.Wave = v.WavesToCome
}

func _() {
	var v *game.Stats
	_ = v
	var _ map[game.Stats]bool
	var _ *int = &v.ACC
	_ = game.Stats{ACC: v.ACC}
	var _ *int = &v.ATT
	_ = game.Stats{ATT: v.ATT}
	var _ *int = &v.DEF
	_ = game.Stats{DEF: v.DEF}
	var _ *int = &v.INT
	_ = game.Stats{INT: v.INT}
	var _ *int = &v.STR
	_ = game.Stats{STR: v.STR}
	_ = game.Stats.Plus
	var _ func(game.Stats) game.Stats = (*v).Plus
	_ = game.Stats.Times
	var _ func(int) game.Stats = (*v).Times
}

func _() {
	var _ *game.Element = new(game.Storm)
	const _ = game.Storm
}

func _() {
	var v *game.Strike
	_ = v
	var _ map[game.Strike]bool
	var _ *int = &v.Attack
	_ = game.Strike{Attack: v.Attack}
	var _ *game.Damage = &v.Damage
	_ = game.Strike{Damage: v.Damage}
	var _ *game.Reach = &v.Reach
	_ = game.Strike{Reach: v.Reach}
	var _ *int = &v.Skill
	_ = game.Strike{Skill: v.Skill}
	_ = game.Strike.Mean
	var _ func(int) int = (*v).Mean
	_ = game.Strike.Total
	var _ func() game.Range = (*v).Total
}

func _() {
	var _ *game.EventKind = new(game.Struck)
	const _ = game.Struck
}

func _() {
	var _ *game.Code = new(game.TargetDown)
	const _ = game.TargetDown
}

func _() {
	var v *game.Targeting
	_ = v
	var _ map[game.Targeting]bool
	_ = (*string)(v)
}

func _() {
	var v *game.Theme
	_ = v
	var _ map[game.Theme]bool
	_ = (*string)(v)
}

func _() {
	var _ func() []game.Theme = game.Themes
}

func _() {
	var v *game.Threat
	_ = v
	var _ map[game.Threat]bool
	var _ *grid.Set = &v.Hidden
	_ = game.Threat{Hidden: v.Hidden}
	var _ *int = &v.HiddenDamage
	_ = game.Threat{HiddenDamage: v.HiddenDamage}
	var _ *grid.Set = &v.Open
	_ = game.Threat{Open: v.Open}
	var _ *int = &v.OpenDamage
	_ = game.Threat{OpenDamage: v.OpenDamage}
	var _ *game.Ref = &v.Source
	_ = game.Threat{Source: v.Source}
	var _ *game.Strike = &v.Strike
	_ = game.Threat{Strike: v.Strike}
	_ = game.Threat.At
	var _ func(grid.Cell) int = (*v).At
}

func _() {
	var _ *game.EventKind = new(game.TimedOut)
	const _ = game.TimedOut
}

func _() {
	var _ *game.ObjectKind = new(game.Totem)
	const _ = game.Totem
}

func _() {
	var _ *game.Slot = new(game.TrinketSlot)
	const _ = game.TrinketSlot
}

func _() {
	var _ *game.Rarity = new(game.Uncommon)
	const _ = game.Uncommon
}

func _() {
	var _ *game.Code = new(game.UnknownClass)
	const _ = game.UnknownClass
}

func _() {
	var _ *game.Code = new(game.UnknownSpell)
	const _ = game.UnknownSpell
}

func _() {
	var _ *game.Verb = new(game.Use)
	const _ = game.Use
}

func _() {
	var v *game.Verb
	_ = v
	var _ map[game.Verb]bool
	_ = (*string)(v)
}

func _() {
	var _ *game.Theme = new(game.Volcano)
	const _ = game.Volcano
}

func _() {
	var _ *game.Cause = new(game.WardFell)
	const _ = game.WardFell
}

func _() {
	var v *game.Wave
	_ = v
	var _ *[]game.Spawn = &v.Mobs
	_ = game.Wave{Mobs: v.Mobs}
	var _ *int = &v.Round
	_ = game.Wave{Round: v.Round}
}

func _() {
	var _ *game.Slot = new(game.WeaponSlot)
	const _ = game.WeaponSlot
}

func _() {
	var _ func(game.Stats, game.Outfit) game.Strike = game.WeaponStrike
}

func _() {
	var _ *game.Targeting = new(game.Weighted)
	const _ = game.Weighted
}

func _() {
	var _ *game.EventKind = new(game.WentAway)
	const _ = game.WentAway
}

func _() {
	var _ *game.Result = new(game.Won)
	const _ = game.Won
}

func _() {
	var _ *db.EntryStatus = new(db.Alive)
	const _ = db.Alive
}

func _() {
	var _ *db.Who = new(db.Allies)
	const _ = db.Allies
}

func _() {
	var _ *db.Who = new(db.Anyone)
	const _ = db.Anyone
}

func _() {
	var _ *db.Merit = new(db.AsGood)
	const _ = db.AsGood
}

func _() {
	var v *db.Backlog
	_ = v
	var _ map[db.Backlog]bool
	var _ *int = &v.FailingPosts
	_ = db.Backlog{FailingPosts: v.FailingPosts}
	var _ *int = &v.LateDeadlines
	_ = db.Backlog{LateDeadlines: v.LateDeadlines}
	var _ *int = &v.StalledBattles
	_ = db.Backlog{StalledBattles: v.StalledBattles}
}

func _() {
	var v *db.BanHash
	_ = v
	var _ map[db.BanHash]bool
	_ = (*string)(v)
}

func _() {
	var v *db.Battle
	_ = v
	var _ map[db.Battle]bool
	var _ *time.Time = &v.CreatedAt
	_ = db.Battle{CreatedAt: v.CreatedAt}
	var _ *time.Time = &v.Deadline
	_ = db.Battle{Deadline: v.Deadline}
	var _ *time.Time = &v.DueAt
	_ = db.Battle{DueAt: v.DueAt}
	var _ *time.Time = &v.EndedAt
	_ = db.Battle{EndedAt: v.EndedAt}
	var _ *game.HeroID = &v.Host
	_ = db.Battle{Host: v.Host}
	var _ *db.BattleID = &v.ID
	_ = db.Battle{ID: v.ID}
	var _ *game.Mode = &v.Mode
	_ = db.Battle{Mode: v.Mode}
	var _ *bool = &v.OwnThread
	_ = db.Battle{OwnThread: v.OwnThread}
	var _ *time.Duration = &v.Pace
	_ = db.Battle{Pace: v.Pace}
	var _ *bool = &v.Paused
	_ = db.Battle{Paused: v.Paused}
	var _ *game.Phase = &v.Phase
	_ = db.Battle{Phase: v.Phase}
	var _ *db.Place = &v.Place
	_ = db.Battle{Place: v.Place}
	var _ *time.Time = &v.RemindAt
	_ = db.Battle{RemindAt: v.RemindAt}
	var _ *game.Result = &v.Result
	_ = db.Battle{Result: v.Result}
	var _ *int = &v.Round
	_ = db.Battle{Round: v.Round}
	var _ *db.BattleID = &v.Sequel
	_ = db.Battle{Sequel: v.Sequel}
	var _ *db.Place = &v.Spare
	_ = db.Battle{Spare: v.Spare}
	var _ *string = &v.Stage
	_ = db.Battle{Stage: v.Stage}
	var _ *db.Stall = &v.Stall
	_ = db.Battle{Stall: v.Stall}
	var _ *time.Duration = &v.TimeLeft
	_ = db.Battle{TimeLeft: v.TimeLeft}
	var _ *string = &v.Title
	_ = db.Battle{Title: v.Title}
	var _ *int = &v.Turn
	_ = db.Battle{Turn: v.Turn}
	var _ *db.Week = &v.Week
	_ = db.Battle{Week: v.Week}
	var _ *db.Who = &v.Who
	_ = db.Battle{Who: v.Who}
	var _ func() bool = v.Private
}

func _() {
	var v *db.BattleID
	_ = v
	var _ map[db.BattleID]bool
	_ = (*int64)(v)
}

func _() {
	var v *db.Belonging
	_ = v
	var _ map[db.Belonging]bool
	var _ *game.HeroID = &v.Hero
	_ = db.Belonging{Hero: v.Hero}
	var _ *db.BelongingID = &v.ID
	_ = db.Belonging{ID: v.ID}
	var _ **game.Item = &v.Item
	_ = db.Belonging{Item: v.Item}
	var _ **game.Object = &v.Object
	_ = db.Belonging{Object: v.Object}
	var _ *bool = &v.Worn
	_ = db.Belonging{Worn: v.Worn}
	_ = db.Belonging.Name
	var _ func() string = (*v).Name
}

func _() {
	var v *db.BelongingID
	_ = v
	var _ map[db.BelongingID]bool
	_ = (*int64)(v)
}

func _() {
	var _ *db.Merit = new(db.Better)
	const _ = db.Better
}

func _() {
	var v *db.Census
	_ = v
	var _ map[db.Census]bool
	var _ *int = &v.OpenBattles
	_ = db.Census{OpenBattles: v.OpenBattles}
	var _ *int = &v.UnsentPosts
	_ = db.Census{UnsentPosts: v.UnsentPosts}
}

func _() {
	var _ *db.Stall = new(db.ChannelGone)
	const _ = db.ChannelGone
}

func _() {
	var v *db.ChannelID
	_ = v
	var _ map[db.ChannelID]bool
	_ = (*int64)(v)
}

func _() {
	var v *db.Colour
	_ = v
	var _ map[db.Colour]bool
	_ = (*string)(v)
}

func _() {
	var _ *db.PostKind = new(db.ConsentPost)
	const _ = db.ConsentPost
}

func _() {
	var v *db.DB
	_ = v
	var _ func(context.Context, time.Time, int) (string, error) = v.BackUpDaily
	var _ func(context.Context, time.Duration) (db.Backlog, error) = v.Backlog
	var _ func(context.Context, string) error = v.Backup
	var _ func(context.Context) (db.Census, error) = v.Census
	var _ func(context.Context) error = v.CheckIntegrity
	var _ func(context.Context) error = v.CheckWritable
	var _ func() error = v.Close
	var _ func(context.Context) ([]db.ServerID, error) = v.CommandServers
	var _ func(context.Context, db.ServerID, func(*db.Tx) error) error = v.InServer
	var _ func(context.Context, db.ServerID, func(*db.Tx) error) error = v.InServerUnflushed
	var _ func() db.Kind = v.Kind
	var _ func(context.Context, time.Time, int, time.Duration) ([]db.Post, error) = v.LeasePosts
	var _ func(context.Context, time.Time) ([]time.Time, error) = v.Logins
	var _ func(context.Context, int) ([]db.Due, error) = v.NextDue
	var _ func(context.Context, db.ServerID, bool) error = v.NoteCommandServer
	var _ func(context.Context, time.Duration) error = v.PauseRequests
	var _ func(context.Context) error = v.Ping
	var _ func(context.Context, time.Time, time.Duration) error = v.Pulse
	var _ func(context.Context, db.ServerID, func(*db.Reader) error) error = v.Read
	var _ func(context.Context, time.Time, int) ([]db.Post, error) = v.ReadyPosts
	var _ func(context.Context, db.InteractionID, time.Time) (bool, error) = v.Receive
	var _ func(context.Context, time.Time) error = v.RecordLogin
	var _ func(context.Context) ([]db.ServerID, error) = v.RemovedServers
	var _ func(context.Context, db.Post, time.Duration) error = v.RenewLease
	var _ func(context.Context, time.Duration) (time.Duration, error) = v.ReserveRequest
	var _ func(context.Context) error = v.Scrub
	var _ func(context.Context) (bool, error) = v.ScrubIfRequested
	var _ func(context.Context) ([]db.ServerID, error) = v.Servers
	var _ func(context.Context, db.UserID) ([]db.ServerID, error) = v.ServersOf
	var _ func() bool = v.Shared
	var _ func() string = v.String
	var _ func(context.Context) (db.Uptime, error) = v.Uptime
}

func _() {
	var _ *db.EntryStatus = new(db.Dead)
	const _ = db.Dead
}

func _() {
	var v *db.Due
	_ = v
	var _ map[db.Due]bool
	var _ *time.Time = &v.At
	_ = db.Due{At: v.At}
	var _ *db.BattleID = &v.Battle
	_ = db.Due{Battle: v.Battle}
	var _ *db.ServerID = &v.Server
	_ = db.Due{Server: v.Server}
}

func _() {
	var v *db.Emblem
	_ = v
	var _ map[db.Emblem]bool
	_ = (*string)(v)
}

func _() {
	var v *db.Entry
	_ = v
	var _ *db.BattleID = &v.Battle
	_ = db.Entry{Battle: v.Battle}
	var _ *game.HeroID = &v.Hero
	_ = db.Entry{Hero: v.Hero}
	var _ *int = &v.LastTurn
	_ = db.Entry{LastTurn: v.LastTurn}
	var _ *db.Reward = &v.Reward
	_ = db.Entry{Reward: v.Reward}
	var _ *int = &v.Seniority
	_ = db.Entry{Seniority: v.Seniority}
	var _ *db.EntryStatus = &v.Status
	_ = db.Entry{Status: v.Status}
}

func _() {
	var v *db.EntryStatus
	_ = v
	var _ map[db.EntryStatus]bool
	_ = (*string)(v)
}

func _() {
	var _ *error = &db.ErrBadBackup
}

func _() {
	var _ *error = &db.ErrBusy
}

func _() {
	var _ *error = &db.ErrCopyDiffers
}

func _() {
	var _ *error = &db.ErrCorrupt
}

func _() {
	var _ *error = &db.ErrFileExists
}

func _() {
	var _ *error = &db.ErrForeign
}

func _() {
	var _ *error = &db.ErrFull
}

func _() {
	var _ *error = &db.ErrInUse
}

func _() {
	var _ *error = &db.ErrLocation
}

func _() {
	var _ *error = &db.ErrLogin
}

func _() {
	var _ *error = &db.ErrNewer
}

func _() {
	var _ *error = &db.ErrNoBackup
}

func _() {
	var _ *error = &db.ErrNoDatabase
}

func _() {
	var _ *error = &db.ErrNoLog
}

func _() {
	var _ *error = &db.ErrNotEmpty
}

func _() {
	var _ *error = &db.ErrReadOnly
}

func _() {
	var _ *error = &db.ErrServed
}

func _() {
	var _ *error = &db.ErrTransferDirection
}

func _() {
	var _ *error = &db.ErrUnreachable
}

func _() {
	var _ *error = &db.ErrUnreadable
}

func _() {
	var _ *error = &db.ErrUsePgDump
}

func _() {
	var _ *error = &db.ErrWrongKind
}

func _() {
	var v *db.Faction
	_ = v
	var _ map[db.Faction]bool
	var _ *bool = &v.Builtin
	_ = db.Faction{Builtin: v.Builtin}
	var _ *db.Colour = &v.Colour
	_ = db.Faction{Colour: v.Colour}
	var _ *db.Emblem = &v.Emblem
	_ = db.Faction{Emblem: v.Emblem}
	var _ *game.HeroID = &v.Founder
	_ = db.Faction{Founder: v.Founder}
	var _ *game.FactionID = &v.ID
	_ = db.Faction{ID: v.ID}
	var _ *string = &v.Name
	_ = db.Faction{Name: v.Name}
	var _ *string = &v.NameKey
	_ = db.Faction{NameKey: v.NameKey}
	var _ *bool = &v.Open
	_ = db.Faction{Open: v.Open}
}

func _() {
	var _ *db.EntryStatus = new(db.Finished)
	const _ = db.Finished
}

func _() {
	var _ *db.MemberStatus = new(db.Former)
	const _ = db.Former
}

func _() {
	var v *db.Hero
	_ = v
	var _ *int = &v.ArenaWins
	_ = db.Hero{ArenaWins: v.ArenaWins}
	var _ *int = &v.Arenas
	_ = db.Hero{Arenas: v.Arenas}
	var _ *game.ClassID = &v.Class
	_ = db.Hero{Class: v.Class}
	var _ *[]int = &v.Cleared
	_ = db.Hero{Cleared: v.Cleared}
	var _ *time.Time = &v.CreatedAt
	_ = db.Hero{CreatedAt: v.CreatedAt}
	var _ *int = &v.Depth
	_ = db.Hero{Depth: v.Depth}
	var _ *bool = &v.Founded
	_ = db.Hero{Founded: v.Founded}
	var _ *game.HeroID = &v.ID
	_ = db.Hero{ID: v.ID}
	var _ *int = &v.Level
	_ = db.Hero{Level: v.Level}
	var _ *string = &v.Name
	_ = db.Hero{Name: v.Name}
	var _ *string = &v.NameKey
	_ = db.Hero{NameKey: v.NameKey}
	var _ *time.Time = &v.NewFactionAt
	_ = db.Hero{NewFactionAt: v.NewFactionAt}
	var _ *db.Pings = &v.Pings
	_ = db.Hero{Pings: v.Pings}
	var _ *int = &v.Rating
	_ = db.Hero{Rating: v.Rating}
	var _ *time.Time = &v.RetiredAt
	_ = db.Hero{RetiredAt: v.RetiredAt}
	var _ *game.Standing = &v.Standing
	_ = db.Hero{Standing: v.Standing}
	var _ *int = &v.Survived
	_ = db.Hero{Survived: v.Survived}
	var _ *bool = &v.Tutored
	_ = db.Hero{Tutored: v.Tutored}
	var _ *db.UserID = &v.User
	_ = db.Hero{User: v.User}
}

func _() {
	var v *db.InteractionID
	_ = v
	var _ map[db.InteractionID]bool
	_ = (*int64)(v)
}

func _() {
	var _ *db.PostKind = new(db.InvitationPost)
	const _ = db.InvitationPost
}

func _() {
	var _ *db.MemberStatus = new(db.Invited)
	const _ = db.Invited
}

func _() {
	var _ func(string) bool = db.IsPostgres
}

func _() {
	var _ *db.EntryStatus = new(db.Kicked)
	const _ = db.Kicked
}

func _() {
	var v *db.Kind
	_ = v
	var _ map[db.Kind]bool
	_ = (*string)(v)
}

func _() {
	var _ *db.EntryStatus = new(db.Left)
	const _ = db.Left
}

func _() {
	var _ *db.Kind = new(db.Live)
	const _ = db.Live
}

func _() {
	var _ func(context.Context, string) (func(), error) = db.MarkServed
}

func _() {
	var _ *db.Who = new(db.Me)
	const _ = db.Me
}

func _() {
	var _ *db.MemberStatus = new(db.Member)
	const _ = db.Member
}

func _() {
	var v *db.MemberStatus
	_ = v
	var _ map[db.MemberStatus]bool
	_ = (*string)(v)
}

func _() {
	var v *db.Membership
	_ = v
	var _ map[db.Membership]bool
	var _ *game.FactionID = &v.Faction
	_ = db.Membership{Faction: v.Faction}
	var _ *game.HeroID = &v.Hero
	_ = db.Membership{Hero: v.Hero}
	var _ *int64 = &v.Seniority
	_ = db.Membership{Seniority: v.Seniority}
	var _ *db.MemberStatus = &v.Status
	_ = db.Membership{Status: v.Status}
}

func _() {
	var v *db.Merit
	_ = v
	var _ map[db.Merit]bool
	_ = (*string)(v)
}

func _() {
	var _ *db.Stall = new(db.NoPermission)
	const _ = db.NoPermission
}

func _() {
	var _ func(context.Context, string, db.Options) (*db.DB, error) = db.Open
}

func _() {
	var v *db.Opening
	_ = v
	var _ *db.BattleID = &v.Battle
	_ = db.Opening{Battle: v.Battle}
	var _ *game.Dice = &v.Dice
	_ = db.Opening{Dice: v.Dice}
	var _ *[]game.Hero = &v.Heroes
	_ = db.Opening{Heroes: v.Heroes}
	var _ **game.Setup = &v.Setup
	_ = db.Opening{Setup: v.Setup}
}

func _() {
	var v *db.Options
	_ = v
	var _ map[db.Options]bool
	var _ *string = &v.BackupDir
	_ = db.Options{BackupDir: v.BackupDir}
	var _ *db.Kind = &v.Kind
	_ = db.Options{Kind: v.Kind}
}

func _() {
	var _ func(error) bool = db.Passing
}

func _() {
	var _ *db.PostKind = new(db.PausePost)
	const _ = db.PausePost
}

func _() {
	var _ *db.Pings = new(db.PingByDM)
	const _ = db.PingByDM
}

func _() {
	var _ *db.Pings = new(db.PingInChannel)
	const _ = db.PingInChannel
}

func _() {
	var _ *db.Pings = new(db.PingNever)
	const _ = db.PingNever
}

func _() {
	var v *db.Pings
	_ = v
	var _ map[db.Pings]bool
	_ = (*string)(v)
}

func _() {
	var v *db.Place
	_ = v
	var _ map[db.Place]bool
	var _ *db.ChannelID = &v.Channel
	_ = db.Place{Channel: v.Channel}
	var _ *db.ChannelID = &v.ThreadParent
	_ = db.Place{ThreadParent: v.ThreadParent}
}

func _() {
	var v *db.Position
	_ = v
	var _ *[]game.Event = &v.Events
	_ = db.Position{Events: v.Events}
	var _ **game.State = &v.State
	_ = db.Position{State: v.State}
}

func _() {
	var v *db.Post
	_ = v
	var _ map[db.Post]bool
	var _ *db.BattleID = &v.Battle
	_ = db.Post{Battle: v.Battle}
	var _ *db.ChannelID = &v.Channel
	_ = db.Post{Channel: v.Channel}
	var _ *game.FactionID = &v.Faction
	_ = db.Post{Faction: v.Faction}
	var _ *int = &v.Failures
	_ = db.Post{Failures: v.Failures}
	var _ *game.HeroID = &v.Guest
	_ = db.Post{Guest: v.Guest}
	var _ *game.HeroID = &v.Hero
	_ = db.Post{Hero: v.Hero}
	var _ *int64 = &v.ID
	_ = db.Post{ID: v.ID}
	var _ *db.PostKind = &v.Kind
	_ = db.Post{Kind: v.Kind}
	var _ *time.Time = &v.NotBefore
	_ = db.Post{NotBefore: v.NotBefore}
	var _ *db.ServerID = &v.Server
	_ = db.Post{Server: v.Server}
	var _ *int = &v.Turn
	_ = db.Post{Turn: v.Turn}
}

func _() {
	var v *db.PostKind
	_ = v
	var _ map[db.PostKind]bool
	_ = (*string)(v)
}

func _() {
	var v *db.Reader
	_ = v
	var _ map[db.Reader]bool
	var _ func(db.UserID) []db.Hero = v.AllHeroesOf
	var _ func() bool = v.AnyStalled
	var _ func(db.BanHash) bool = v.Banned
	var _ func(db.BattleID) (db.Battle, bool) = v.Battle
	var _ func(db.BattleID, int) []db.Battle = v.BattlesAfter
	var _ func(game.HeroID) []db.Battle = v.BattlesOf
	var _ func(db.BattleID) []db.Entry = v.Entries
	var _ func(game.HeroID) []db.Entry = v.EntriesOf
	var _ func() error = v.Err
	var _ func(game.FactionID) (db.Faction, bool) = v.Faction
	var _ func() []db.Faction = v.Factions
	var _ func(db.BattleID) []db.Faction = v.FactionsIn
	var _ func(game.HeroID, int) []db.Battle = v.FinishedBattles
	var _ func(game.HeroID) (db.Hero, bool) = v.Hero
	var _ func(string) (db.Hero, bool) = v.HeroNamed
	var _ func(db.UserID) (db.Hero, bool) = v.HeroOf
	var _ func(int, int) []db.Hero = v.HeroesByDepth
	var _ func(int, int) []db.Hero = v.HeroesByRating
	var _ func(db.BattleID) []db.Hero = v.HeroesIn
	var _ func(game.HeroID, game.HeroID) time.Time = v.LastDuel
	var _ func(game.HeroID) []db.Entry = v.LivingEntriesOf
	var _ func(game.FactionID) []db.Hero = v.Members
	var _ func(db.BattleID) []db.Membership = v.MembershipsIn
	var _ func(game.HeroID) []db.Membership = v.MembershipsOf
	var _ func(db.BattleID) []db.Belonging = v.ObjectsIn
	var _ func() []db.Battle = v.OpenBattles
	var _ func(db.BattleID) (db.Opening, bool) = v.Opening
	var _ func(game.HeroID) []db.Belonging = v.Pack
	var _ func(db.BattleID, int) (db.Position, error) = v.Position
	var _ func(int64) (db.Post, bool) = v.Post
	var _ func(db.BattleID) []db.Post = v.Posts
	var _ func() db.Server = v.Server
	var _ func() []db.Tally = v.Tallies
	var _ func(db.BattleID, int) []db.Turn = v.TurnsAfter
	var _ func() db.Uptime = v.Uptime
	var _ func(db.Week) []db.WeeklyScore = v.WeeklyScores
}

func _() {
	var _ *db.PostKind = new(db.ReminderPost)
	const _ = db.ReminderPost
}

func _() {
	var _ func(context.Context, string, string) (string, error) = db.Restore
}

func _() {
	var _ *db.PostKind = new(db.ResumePost)
	const _ = db.ResumePost
}

func _() {
	var v *db.Reward
	_ = v
	var _ *[]db.Belonging = &v.Drops
	_ = db.Reward{Drops: v.Drops}
	var _ *db.Merit = &v.Merit
	_ = db.Reward{Merit: v.Merit}
	var _ *bool = &v.Rated
	_ = db.Reward{Rated: v.Rated}
	var _ *int = &v.Rating
	_ = db.Reward{Rating: v.Rating}
	var _ *[]string = &v.Replaced
	_ = db.Reward{Replaced: v.Replaced}
}

func _() {
	var _ *db.PostKind = new(db.RoundPost)
	const _ = db.RoundPost
}

func _() {
	var _ *db.Kind = new(db.Sandbox)
	const _ = db.Sandbox
}

func _() {
	var v *db.Server
	_ = v
	var _ *time.Time = &v.RemovedAt
	_ = db.Server{RemovedAt: v.RemovedAt}
	var _ *string = &v.Salt
	_ = db.Server{Salt: v.Salt}
	var _ *db.Settings = &v.Settings
	_ = db.Server{Settings: v.Settings}
}

func _() {
	var v *db.ServerID
	_ = v
	var _ map[db.ServerID]bool
	_ = (*int64)(v)
}

func _() {
	var v *db.Settings
	_ = v
	var _ *[]db.ChannelID = &v.Channels
	_ = db.Settings{Channels: v.Channels}
	var _ *time.Duration = &v.FactionWait
	_ = db.Settings{FactionWait: v.FactionWait}
	var _ *int = &v.OpenBattles
	_ = db.Settings{OpenBattles: v.OpenBattles}
	var _ *time.Duration = &v.Pace
	_ = db.Settings{Pace: v.Pace}
}

func _() {
	var v *db.Stall
	_ = v
	var _ map[db.Stall]bool
	_ = (*string)(v)
}

func _() {
	var _ *db.PostKind = new(db.SummaryPost)
	const _ = db.SummaryPost
}

func _() {
	var v *db.TableCount
	_ = v
	var _ map[db.TableCount]bool
	var _ *int64 = &v.Rows
	_ = db.TableCount{Rows: v.Rows}
	var _ *string = &v.Table
	_ = db.TableCount{Table: v.Table}
}

func _() {
	var v *db.Tally
	_ = v
	var _ map[db.Tally]bool
	var _ *int = &v.Depth
	_ = db.Tally{Depth: v.Depth}
	var _ *game.FactionID = &v.Faction
	_ = db.Tally{Faction: v.Faction}
	var _ *int = &v.Levels
	_ = db.Tally{Levels: v.Levels}
	var _ *int = &v.Members
	_ = db.Tally{Members: v.Members}
}

func _() {
	var _ *db.Stall = new(db.ThreadLocked)
	const _ = db.ThreadLocked
}

func _() {
	var _ func(context.Context, string, string) ([]db.TableCount, error) = db.Transfer
}

func _() {
	var v *db.Turn
	_ = v
	var _ *[]game.Action = &v.Actions
	_ = db.Turn{Actions: v.Actions}
	var _ *time.Time = &v.At
	_ = db.Turn{At: v.At}
	var _ *db.BattleID = &v.Battle
	_ = db.Turn{Battle: v.Battle}
	var _ *[]game.Event = &v.Events
	_ = db.Turn{Events: v.Events}
	var _ *int = &v.Number
	_ = db.Turn{Number: v.Number}
	var _ *int = &v.Rules
	_ = db.Turn{Rules: v.Rules}
	var _ **game.State = &v.State
	_ = db.Turn{State: v.State}
}

func _() {
	var _ *db.PostKind = new(db.TurnPost)
	const _ = db.TurnPost
}

func _() {
	var v *db.Tx
	_ = v
	var _ map[db.Tx]bool
	var _ **db.Reader = &v.Reader
	_ = db.Tx{Reader: v.Reader}
	_ = db.Tx.AllHeroesOf
	var _ func(db.UserID) []db.Hero = (*v).AllHeroesOf
	_ = db.Tx.AnyStalled
	var _ func() bool = (*v).AnyStalled
	_ = db.Tx.Banned
	var _ func(db.BanHash) bool = (*v).Banned
	_ = db.Tx.Battle
	var _ func(db.BattleID) (db.Battle, bool) = (*v).Battle
	_ = db.Tx.BattlesAfter
	var _ func(db.BattleID, int) []db.Battle = (*v).BattlesAfter
	_ = db.Tx.BattlesOf
	var _ func(game.HeroID) []db.Battle = (*v).BattlesOf
	_ = db.Tx.Entries
	var _ func(db.BattleID) []db.Entry = (*v).Entries
	_ = db.Tx.EntriesOf
	var _ func(game.HeroID) []db.Entry = (*v).EntriesOf
	_ = db.Tx.Err
	var _ func() error = (*v).Err
	_ = db.Tx.Faction
	var _ func(game.FactionID) (db.Faction, bool) = (*v).Faction
	_ = db.Tx.Factions
	var _ func() []db.Faction = (*v).Factions
	_ = db.Tx.FactionsIn
	var _ func(db.BattleID) []db.Faction = (*v).FactionsIn
	_ = db.Tx.FinishedBattles
	var _ func(game.HeroID, int) []db.Battle = (*v).FinishedBattles
	_ = db.Tx.Hero
	var _ func(game.HeroID) (db.Hero, bool) = (*v).Hero
	_ = db.Tx.HeroNamed
	var _ func(string) (db.Hero, bool) = (*v).HeroNamed
	_ = db.Tx.HeroOf
	var _ func(db.UserID) (db.Hero, bool) = (*v).HeroOf
	_ = db.Tx.HeroesByDepth
	var _ func(int, int) []db.Hero = (*v).HeroesByDepth
	_ = db.Tx.HeroesByRating
	var _ func(int, int) []db.Hero = (*v).HeroesByRating
	_ = db.Tx.HeroesIn
	var _ func(db.BattleID) []db.Hero = (*v).HeroesIn
	_ = db.Tx.LastDuel
	var _ func(game.HeroID, game.HeroID) time.Time = (*v).LastDuel
	_ = db.Tx.LivingEntriesOf
	var _ func(game.HeroID) []db.Entry = (*v).LivingEntriesOf
	_ = db.Tx.Members
	var _ func(game.FactionID) []db.Hero = (*v).Members
	_ = db.Tx.MembershipsIn
	var _ func(db.BattleID) []db.Membership = (*v).MembershipsIn
	_ = db.Tx.MembershipsOf
	var _ func(game.HeroID) []db.Membership = (*v).MembershipsOf
	_ = db.Tx.ObjectsIn
	var _ func(db.BattleID) []db.Belonging = (*v).ObjectsIn
	_ = db.Tx.OpenBattles
	var _ func() []db.Battle = (*v).OpenBattles
	_ = db.Tx.Opening
	var _ func(db.BattleID) (db.Opening, bool) = (*v).Opening
	_ = db.Tx.Pack
	var _ func(game.HeroID) []db.Belonging = (*v).Pack
	_ = db.Tx.Position
	var _ func(db.BattleID, int) (db.Position, error) = (*v).Position
	_ = db.Tx.Post
	var _ func(int64) (db.Post, bool) = (*v).Post
	_ = db.Tx.Posts
	var _ func(db.BattleID) []db.Post = (*v).Posts
	_ = db.Tx.Server
	var _ func() db.Server = (*v).Server
	_ = db.Tx.Tallies
	var _ func() []db.Tally = (*v).Tallies
	_ = db.Tx.TurnsAfter
	var _ func(db.BattleID, int) []db.Turn = (*v).TurnsAfter
	_ = db.Tx.Uptime
	var _ func() db.Uptime = (*v).Uptime
	_ = db.Tx.WeeklyScores
	var _ func(db.Week) []db.WeeklyScore = (*v).WeeklyScores
	var _ func(db.Post) = v.AddPost
	var _ func(*db.Turn) = v.AddTurn
	var _ func(db.BanHash) = v.Ban
	var _ func(db.InteractionID, time.Time) bool = v.ClaimInteraction
	var _ func(db.BelongingID) = v.DeleteBelonging
	var _ func(game.FactionID) = v.DeleteFaction
	var _ func(game.HeroID) = v.DeleteHero
	var _ func(db.Post) bool = v.DeletePost
	var _ func() = v.DeleteServer
	var _ func(db.BattleID) = v.DropPosts
	var _ func(time.Time) = v.ForgetInteractions
	var _ func() db.BattleID = v.NextBattleID
	var _ func() int64 = v.NextID
	var _ func(db.WeeklyScore) = v.OfferWeeklyScore
	var _ func(db.Post, time.Time) = v.PostponePost
	var _ func(time.Time, int) int = v.PruneLogs
	var _ func(*db.Battle) = v.PutBattle
	var _ func(*db.Belonging) = v.PutBelonging
	var _ func(game.HeroID, game.HeroID, time.Time) = v.PutDuel
	var _ func(*db.Entry) = v.PutEntry
	var _ func(*db.Faction) = v.PutFaction
	var _ func(*db.Hero) = v.PutHero
	var _ func(db.Membership) = v.PutMembership
	var _ func(*db.Opening) = v.PutOpening
	var _ func(db.Server) = v.PutServer
	var _ func(db.BattleID, time.Time) = v.ReleasePosts
	var _ func() = v.RequestScrub
	var _ func(db.BanHash) bool = v.Unban
}

func _() {
	var v *db.Uptime
	_ = v
	var _ map[db.Uptime]bool
	var _ *time.Time = &v.LastAlive
	_ = db.Uptime{LastAlive: v.LastAlive}
	var _ *time.Duration = &v.TotalDown
	_ = db.Uptime{TotalDown: v.TotalDown}
}

func _() {
	var v *db.UserID
	_ = v
	var _ map[db.UserID]bool
	_ = (*int64)(v)
}

func _() {
	var v *db.Week
	_ = v
	var _ map[db.Week]bool
	_ = (*int)(v)
}

func _() {
	var v *db.WeeklyScore
	_ = v
	var _ map[db.WeeklyScore]bool
	var _ *game.FactionID = &v.Faction
	_ = db.WeeklyScore{Faction: v.Faction}
	var _ *int = &v.Health
	_ = db.WeeklyScore{Health: v.Health}
	var _ *int = &v.Rounds
	_ = db.WeeklyScore{Rounds: v.Rounds}
	var _ *db.Week = &v.Week
	_ = db.WeeklyScore{Week: v.Week}
}

func _() {
	var v *db.Who
	_ = v
	var _ map[db.Who]bool
	_ = (*string)(v)
}

func _() {
	var _ *db.Merit = new(db.Worse)
	const _ = db.Worse
}

func _() {
	var _ func(*game.State) (*game.State, []game.Action, []game.Event, error) = ai.Attend
}

func _() {
	var _ func(*game.State, game.Seat) game.Order = ai.Choose
}

func _() {
	var _ func(*game.State, game.Seat) []game.Preview = ai.Rank
}

func _() {
	var _ func(*game.State, game.Seat) game.Order = ai.Reckless
}

func _() {
	var _ *loot.Stat = new(loot.ACC)
	const _ = loot.ACC
}

func _() {
	var _ *loot.Stat = new(loot.ATT)
	const _ = loot.ATT
}

func _() {
	var _ func(int, game.Rarity) int = loot.Budget
}

func _() {
	var _ *loot.Stat = new(loot.DEF)
	const _ = loot.DEF
}

func _() {
	var v *loot.Drop
	_ = v
	var _ map[loot.Drop]bool
	var _ *game.Item = &v.Item
	_ = loot.Drop{Item: v.Item}
	var _ **game.Object = &v.Object
	_ = loot.Drop{Object: v.Object}
}

func _() {
	var _ *loot.Stat = new(loot.INT)
	const _ = loot.INT
}

func _() {
	var _ *int = new(loot.MaxName)
	type untyped int
	const _ untyped = loot.MaxName
}

func _() {
	var _ *int = new(loot.MaxTypeName)
	type untyped int
	const _ untyped = loot.MaxTypeName
}

func _() {
	var _ func(*game.Dice, int, []loot.Type) loot.Drop = loot.Roll
}

func _() {
	var _ *loot.Stat = new(loot.STR)
	const _ = loot.STR
}

func _() {
	var v *loot.Stat
	_ = v
	var _ map[loot.Stat]bool
	_ = (*string)(v)
}

func _() {
	var _ func() []loot.Stat = loot.Stats
}

func _() {
	var v *loot.Type
	_ = v
	var _ *int = &v.AC
	_ = loot.Type{AC: v.AC}
	var _ *game.Range = &v.Damage
	_ = loot.Type{Damage: v.Damage}
	var _ *[]loot.Stat = &v.Favours
	_ = loot.Type{Favours: v.Favours}
	var _ *int = &v.Focus
	_ = loot.Type{Focus: v.Focus}
	var _ *game.ItemTypeID = &v.ID
	var _ *game.ItemType = &v.ItemType
	_ = loot.Type{ItemType: v.ItemType}
	var _ *string = &v.Name
	_ = loot.Type{Name: v.Name}
	var _ *game.Reach = &v.Reach
	var _ *game.Slot = &v.Slot
	_ = loot.Type.Forge
	var _ func(*game.Dice, int, game.Rarity) game.Item = (*v).Forge
	_ = loot.Type.Plain
	var _ func() game.Item = (*v).Plain
}

func _() {
	var _ func(*game.Class, game.Item) int = loot.Worth
}

func _() {
	var _ func() *content.Library = content.Builtin
}

func _() {
	var _ *int = new(content.CampaignLength)
	type untyped int
	const _ untyped = content.CampaignLength
}

func _() {
	var _ *content.Series = new(content.Endless)
	const _ = content.Endless
}

func _() {
	var v *content.Fingerprint
	_ = v
	var _ map[content.Fingerprint]bool
	_ = (*uint32)(v)
}

func _() {
	var v *content.Fit
	_ = v
	var _ map[content.Fit]bool
	var _ *int = &v.Extras
	var _ *int = &v.Health
	var _ *int = &v.Number
	var _ *content.Fingerprint = &v.Played
	_ = content.Fit{Played: v.Played}
	var _ *content.Pressure = &v.Pressure
	var _ *content.Recipe = &v.Recipe
	_ = content.Fit{Recipe: v.Recipe}
	var _ *int = &v.Roll
	var _ *content.Series = &v.Series
	var _ *content.Slot = &v.Slot
	var _ *int = &v.Volley
	_ = content.Fit.Formula
	var _ func() content.Recipe = (*v).Formula
}

func _() {
	var _ func() []content.Slot = content.FittedSlots
}

func _() {
	var _ *int = new(content.LastFitted)
	type untyped int
	const _ untyped = content.LastFitted
}

func _() {
	var v *content.Library
	_ = v
	var _ func() []game.Stage = v.Arenas
	var _ func(game.ClassID) *game.Class = v.Class
	var _ func() []game.Class = v.Classes
	var _ func(*game.Dice, int, game.ClassID) loot.Drop = v.Drop
	var _ func(content.Recipe) (game.Stage, content.Fingerprint) = v.Generate
	var _ func() []game.Stage = v.Raids
	var _ func(game.Stage) *game.Setup = v.Setup
	var _ func(int) game.Stage = v.Stage
	var _ func() game.Stage = v.Tutorial
	var _ func(uint64, game.ClassID, int) game.Hero = v.Veteran
	var _ func(uint64) game.Stage = v.Weekly
}

func _() {
	var _ func(string) (*content.Library, error) = content.Load
}

func _() {
	var _ *int = new(content.MaxStage)
	type untyped int
	const _ untyped = content.MaxStage
}

func _() {
	var v *content.Pressure
	_ = v
	var _ map[content.Pressure]bool
	var _ *int = &v.Health
	_ = content.Pressure{Health: v.Health}
	var _ *int = &v.Volley
	_ = content.Pressure{Volley: v.Volley}
}

func _() {
	var v *content.Recipe
	_ = v
	var _ map[content.Recipe]bool
	var _ *int = &v.Extras
	_ = content.Recipe{Extras: v.Extras}
	var _ *int = &v.Health
	var _ *int = &v.Number
	var _ *content.Pressure = &v.Pressure
	_ = content.Recipe{Pressure: v.Pressure}
	var _ *int = &v.Roll
	_ = content.Recipe{Roll: v.Roll}
	var _ *content.Series = &v.Series
	var _ *content.Slot = &v.Slot
	_ = content.Recipe{Slot: v.Slot}
	var _ *int = &v.Volley
	_ = content.Recipe.Formula
	var _ func() content.Recipe = (*v).Formula
}

func _() {
	var v *content.Series
	_ = v
	var _ map[content.Series]bool
	_ = (*string)(v)
}

func _() {
	var v *content.Slot
	_ = v
	var _ map[content.Slot]bool
	var _ *int = &v.Number
	_ = content.Slot{Number: v.Number}
	var _ *content.Series = &v.Series
	_ = content.Slot{Series: v.Series}
	_ = content.Slot.Formula
	var _ func() content.Recipe = (*v).Formula
}

func _() {
	var _ *game.StageID = new(content.TutorialID)
	const _ = content.TutorialID
}

func _() {
	var _ *content.Series = new(content.Weekly)
	const _ = content.Weekly
}

func _() {
	var _ *game.StageID = new(content.WeeklyID)
	const _ = content.WeeklyID
}

func _() {
	var _ *service.Thing = new(service.ABattle)
	const _ = service.ABattle
}

func _() {
	var _ *service.Thing = new(service.AClass)
	const _ = service.AClass
}

func _() {
	var _ *service.Thing = new(service.AFaction)
	const _ = service.AFaction
}

func _() {
	var _ *service.Thing = new(service.AHero)
	const _ = service.AHero
}

func _() {
	var _ *service.Thing = new(service.ASpell)
	const _ = service.ASpell
}

func _() {
	var _ *service.Thing = new(service.AStage)
	const _ = service.AStage
}

func _() {
	var _ *service.Thing = new(service.ATarget)
	const _ = service.ATarget
}

func _() {
	var _ *service.Reason = new(service.AgainstRules)
	const _ = service.AgainstRules
}

func _() {
	var _ *string = new(service.AllWorse)
	type untyped string
	const _ untyped = service.AllWorse
}

func _() {
	var v *service.Allegiance
	_ = v
	var _ **service.Table = &v.Arena
	_ = service.Allegiance{Arena: v.Arena}
	var _ *[]game.Seat = &v.Asked
	_ = service.Allegiance{Asked: v.Asked}
	var _ **game.Class = &v.Class
	_ = service.Allegiance{Class: v.Class}
	var _ *[]service.Faction = &v.Factions
	_ = service.Allegiance{Factions: v.Factions}
	var _ *bool = &v.Joined
	_ = service.Allegiance{Joined: v.Joined}
	var _ *bool = &v.Levelled
	_ = service.Allegiance{Levelled: v.Levelled}
	var _ *game.Progress = &v.Progress
	_ = service.Allegiance{Progress: v.Progress}
}

func _() {
	var _ *db.Who = new(service.Allies)
	const _ = service.Allies
}

func _() {
	var _ *service.Reason = new(service.AlliesOnly)
	const _ = service.AlliesOnly
}

func _() {
	var _ *service.Reason = new(service.AlreadyFounded)
	const _ = service.AlreadyFounded
}

func _() {
	var _ *service.Reason = new(service.AlreadyMember)
	const _ = service.AlreadyMember
}

func _() {
	var _ *service.Reason = new(service.AlreadyPaused)
	const _ = service.AlreadyPaused
}

func _() {
	var _ *service.Reason = new(service.AlreadyWorn)
	const _ = service.AlreadyWorn
}

func _() {
	var _ *service.Reason = new(service.Ambiguous)
	const _ = service.Ambiguous
}

func _() {
	var v *service.Amendment
	_ = v
	var _ map[service.Amendment]bool
	var _ *service.ChannelID = &v.Allow
	_ = service.Amendment{Allow: v.Allow}
	var _ *bool = &v.AllowAll
	_ = service.Amendment{AllowAll: v.AllowAll}
	var _ *service.ChannelID = &v.Disallow
	_ = service.Amendment{Disallow: v.Disallow}
	var _ *string = &v.FactionWait
	_ = service.Amendment{FactionWait: v.FactionWait}
	var _ **int64 = &v.OpenBattles
	_ = service.Amendment{OpenBattles: v.OpenBattles}
	var _ *string = &v.Pace
	_ = service.Amendment{Pace: v.Pace}
}

func _() {
	var _ *service.Thing = new(service.AnItem)
	const _ = service.AnItem
}

func _() {
	var _ *service.Thing = new(service.AnObject)
	const _ = service.AnObject
}

func _() {
	var _ *db.Who = new(service.Anyone)
	const _ = service.Anyone
}

func _() {
	var _ *db.Merit = new(service.AsGood)
	const _ = service.AsGood
}

func _() {
	var v *service.Audit
	_ = v
	var _ *int = &v.Battles
	_ = service.Audit{Battles: v.Battles}
	var _ *[]error = &v.Faults
	_ = service.Audit{Faults: v.Faults}
	var _ *int = &v.OtherRules
	_ = service.Audit{OtherRules: v.OtherRules}
	var _ *int = &v.Turns
	_ = service.Audit{Turns: v.Turns}
}

func _() {
	var _ *service.Reason = new(service.BadCell)
	const _ = service.BadCell
}

func _() {
	var _ *service.Reason = new(service.BadDuration)
	const _ = service.BadDuration
}

func _() {
	var _ *service.Reason = new(service.BadLimit)
	const _ = service.BadLimit
}

func _() {
	var _ *service.Reason = new(service.BadPace)
	const _ = service.BadPace
}

func _() {
	var _ *service.Reason = new(service.BadWait)
	const _ = service.BadWait
}

func _() {
	var v *service.Badge
	_ = v
	var _ map[service.Badge]bool
	var _ *service.Colour = &v.Colour
	_ = service.Badge{Colour: v.Colour}
	var _ *service.Emblem = &v.Emblem
	_ = service.Badge{Emblem: v.Emblem}
}

func _() {
	var _ *service.Reason = new(service.BadgeTaken)
	const _ = service.BadgeTaken
}

func _() {
	var _ *service.Reason = new(service.Banned)
	const _ = service.Banned
}

func _() {
	var v *service.Battle
	_ = v
	var _ *db.Battle = v
	var _ map[service.Battle]bool
	var _ *time.Time = &v.CreatedAt
	_ = service.Battle{CreatedAt: v.CreatedAt}
	var _ *time.Time = &v.Deadline
	_ = service.Battle{Deadline: v.Deadline}
	var _ *time.Time = &v.DueAt
	_ = service.Battle{DueAt: v.DueAt}
	var _ *time.Time = &v.EndedAt
	_ = service.Battle{EndedAt: v.EndedAt}
	var _ *game.HeroID = &v.Host
	_ = service.Battle{Host: v.Host}
	var _ *db.BattleID = &v.ID
	_ = service.Battle{ID: v.ID}
	var _ *game.Mode = &v.Mode
	_ = service.Battle{Mode: v.Mode}
	var _ *bool = &v.OwnThread
	_ = service.Battle{OwnThread: v.OwnThread}
	var _ *time.Duration = &v.Pace
	_ = service.Battle{Pace: v.Pace}
	var _ *bool = &v.Paused
	_ = service.Battle{Paused: v.Paused}
	var _ *game.Phase = &v.Phase
	_ = service.Battle{Phase: v.Phase}
	var _ *db.Place = &v.Place
	_ = service.Battle{Place: v.Place}
	var _ *time.Time = &v.RemindAt
	_ = service.Battle{RemindAt: v.RemindAt}
	var _ *game.Result = &v.Result
	_ = service.Battle{Result: v.Result}
	var _ *int = &v.Round
	_ = service.Battle{Round: v.Round}
	var _ *db.BattleID = &v.Sequel
	_ = service.Battle{Sequel: v.Sequel}
	var _ *db.Place = &v.Spare
	_ = service.Battle{Spare: v.Spare}
	var _ *string = &v.Stage
	_ = service.Battle{Stage: v.Stage}
	var _ *db.Stall = &v.Stall
	_ = service.Battle{Stall: v.Stall}
	var _ *time.Duration = &v.TimeLeft
	_ = service.Battle{TimeLeft: v.TimeLeft}
	var _ *string = &v.Title
	_ = service.Battle{Title: v.Title}
	var _ *int = &v.Turn
	_ = service.Battle{Turn: v.Turn}
	var _ *db.Week = &v.Week
	_ = service.Battle{Week: v.Week}
	var _ *db.Who = &v.Who
	_ = service.Battle{Who: v.Who}
	var _ func() bool = v.Private
}

func _() {
	var v *service.BattleDossier
	_ = v
	var _ *time.Time = &v.Began
	_ = service.BattleDossier{Began: v.Began}
	var _ *service.BattleID = &v.Number
	_ = service.BattleDossier{Number: v.Number}
	var _ *game.Result = &v.Result
	_ = service.BattleDossier{Result: v.Result}
	var _ *db.Reward = &v.Rewards
	_ = service.BattleDossier{Rewards: v.Rewards}
	var _ *string = &v.Stage
	_ = service.BattleDossier{Stage: v.Stage}
	var _ *db.EntryStatus = &v.Status
	_ = service.BattleDossier{Status: v.Status}
}

func _() {
	var v *service.BattleID
	_ = v
	var _ *db.BattleID = v
	var _ map[service.BattleID]bool
	_ = (*int64)(v)
}

func _() {
	var v *service.Battles
	_ = v
	var _ *[]service.Battle = &v.Finished
	_ = service.Battles{Finished: v.Finished}
	var _ *[]service.Battle = &v.Open
	_ = service.Battles{Open: v.Open}
	var _ *[]service.Battle = &v.Own
	_ = service.Battles{Own: v.Own}
	_ = service.Battles.Has
	var _ func(service.Battle) bool = (*v).Has
	_ = service.Battles.Unfinished
	var _ func() []service.Battle = (*v).Unfinished
}

func _() {
	var v *service.Belonging
	_ = v
	var _ *db.Belonging = v
	var _ map[service.Belonging]bool
	var _ *game.HeroID = &v.Hero
	_ = service.Belonging{Hero: v.Hero}
	var _ *db.BelongingID = &v.ID
	_ = service.Belonging{ID: v.ID}
	var _ **game.Item = &v.Item
	_ = service.Belonging{Item: v.Item}
	var _ **game.Object = &v.Object
	_ = service.Belonging{Object: v.Object}
	var _ *bool = &v.Worn
	_ = service.Belonging{Worn: v.Worn}
	_ = service.Belonging.Name
	var _ func() string = (*v).Name
}

func _() {
	var v *service.BelongingID
	_ = v
	var _ *db.BelongingID = v
	var _ map[service.BelongingID]bool
	_ = (*int64)(v)
}

func _() {
	var _ func(service.BelongingID) string = service.BelongingKey
}

func _() {
	var _ *service.Reason = new(service.BelowZero)
	const _ = service.BelowZero
}

func _() {
	var _ *db.Merit = new(service.Better)
	const _ = service.Better
}

func _() {
	var v *service.Caller
	_ = v
	var _ map[service.Caller]bool
	var _ *bool = &v.CanOpenThread
	_ = service.Caller{CanOpenThread: v.CanOpenThread}
	var _ *bool = &v.CanPost
	_ = service.Caller{CanPost: v.CanPost}
	var _ *service.ChannelID = &v.Channel
	_ = service.Caller{Channel: v.Channel}
	var _ *service.InteractionID = &v.Interaction
	_ = service.Caller{Interaction: v.Interaction}
	var _ *service.ChannelID = &v.Parent
	_ = service.Caller{Parent: v.Parent}
	var _ *service.ServerID = &v.Server
	_ = service.Caller{Server: v.Server}
	var _ *service.UserID = &v.User
	_ = service.Caller{User: v.User}
}

func _() {
	var _ *service.Reason = new(service.CannotPost)
	const _ = service.CannotPost
}

func _() {
	var _ *service.Reason = new(service.CannotWear)
	const _ = service.CannotWear
}

func _() {
	var _ *db.Stall = new(service.ChannelGone)
	const _ = service.ChannelGone
}

func _() {
	var v *service.ChannelID
	_ = v
	var _ *db.ChannelID = v
	var _ map[service.ChannelID]bool
	_ = (*int64)(v)
}

func _() {
	var v *service.Charter
	_ = v
	var _ map[service.Charter]bool
	var _ *service.Badge = &v.Badge
	_ = service.Charter{Badge: v.Badge}
	var _ *string = &v.Faction
	_ = service.Charter{Faction: v.Faction}
	var _ *service.UserID = &v.Founder
	_ = service.Charter{Founder: v.Founder}
	var _ *string = &v.Name
	_ = service.Charter{Name: v.Name}
	var _ **bool = &v.Open
	_ = service.Charter{Open: v.Open}
}

func _() {
	var v *service.Choice
	_ = v
	var _ map[service.Choice]bool
	var _ **game.Preview = &v.Preview
	_ = service.Choice{Preview: v.Preview}
	var _ **service.Table = &v.Table
	_ = service.Choice{Table: v.Table}
}

func _() {
	var _ *service.Reason = new(service.ClassRemoved)
	const _ = service.ClassRemoved
}

func _() {
	var v *service.Colour
	_ = v
	var _ *db.Colour = v
	var _ map[service.Colour]bool
	_ = (*string)(v)
}

func _() {
	var v *service.Command
	_ = v
	var _ **int64 = &v.Amount
	_ = service.Command{Amount: v.Amount}
	var _ *string = &v.From
	_ = service.Command{From: v.From}
	var _ *string = &v.Object
	_ = service.Command{Object: v.Object}
	var _ *string = &v.Spell
	_ = service.Command{Spell: v.Spell}
	var _ *service.Tagger = &v.Tags
	_ = service.Command{Tags: v.Tags}
	var _ *string = &v.Target
	_ = service.Command{Target: v.Target}
	var _ *game.Verb = &v.Verb
	_ = service.Command{Verb: v.Verb}
}

func _() {
	var _ *db.PostKind = new(service.ConsentPost)
	const _ = service.ConsentPost
}

func _() {
	var v *service.Damage
	_ = v
	var _ map[service.Damage]bool
	var _ *service.Battle = &v.Battle
	_ = service.Damage{Battle: v.Battle}
	var _ func() string = v.Error
}

func _() {
	var _ *time.Duration = new(service.Day)
	const _ = service.Day
}

func _() {
	var v *service.Disposal
	_ = v
	var _ map[service.Disposal]bool
	var _ *uint32 = &v.Fingerprint
	_ = service.Disposal{Fingerprint: v.Fingerprint}
	var _ *service.BelongingID = &v.Only
	_ = service.Disposal{Only: v.Only}
}

func _() {
	var v *service.Dossier
	_ = v
	var _ *time.Time = &v.Exported
	_ = service.Dossier{Exported: v.Exported}
	var _ *[]service.HeroDossier = &v.Heroes
	_ = service.Dossier{Heroes: v.Heroes}
	var _ *service.UserID = &v.User
	_ = service.Dossier{User: v.User}
}

func _() {
	var v *service.Draft
	_ = v
	var _ *service.BattleID = &v.Battle
	_ = service.Draft{Battle: v.Battle}
	var _ *game.Order = &v.Order
	_ = service.Draft{Order: v.Order}
	var _ *game.Seat = &v.Seat
	_ = service.Draft{Seat: v.Seat}
}

func _() {
	var v *service.Emblem
	_ = v
	var _ *db.Emblem = v
	var _ map[service.Emblem]bool
	_ = (*string)(v)
}

func _() {
	var _ *error = &service.ErrBusy
}

func _() {
	var _ *error = &service.ErrCorrupt
}

func _() {
	var _ *error = &service.ErrFull
}

func _() {
	var _ *error = &service.ErrOutdated
}

func _() {
	var _ *error = &service.ErrReadOnly
}

func _() {
	var _ *error = &service.ErrRepeated
}

func _() {
	var _ *error = &service.ErrUnreachable
}

func _() {
	var v *service.Faction
	_ = v
	var _ *db.Faction = v
	var _ map[service.Faction]bool
	var _ *bool = &v.Builtin
	_ = service.Faction{Builtin: v.Builtin}
	var _ *db.Colour = &v.Colour
	_ = service.Faction{Colour: v.Colour}
	var _ *db.Emblem = &v.Emblem
	_ = service.Faction{Emblem: v.Emblem}
	var _ *game.HeroID = &v.Founder
	_ = service.Faction{Founder: v.Founder}
	var _ *game.FactionID = &v.ID
	_ = service.Faction{ID: v.ID}
	var _ *string = &v.Name
	_ = service.Faction{Name: v.Name}
	var _ *string = &v.NameKey
	_ = service.Faction{NameKey: v.NameKey}
	var _ *bool = &v.Open
	_ = service.Faction{Open: v.Open}
}

func _() {
	var v *service.FactionDossier
	_ = v
	var _ map[service.FactionDossier]bool
	var _ *bool = &v.Founder
	_ = service.FactionDossier{Founder: v.Founder}
	var _ *string = &v.Name
	_ = service.FactionDossier{Name: v.Name}
	var _ *db.MemberStatus = &v.Status
	_ = service.FactionDossier{Status: v.Status}
}

func _() {
	var _ func(game.FactionID) string = service.FactionKey
}

func _() {
	var v *service.FactionPlace
	_ = v
	var _ map[service.FactionPlace]bool
	var _ *bool = &v.Builtin
	var _ *db.Colour = &v.Colour
	var _ *db.Emblem = &v.Emblem
	var _ *service.Faction = &v.Faction
	_ = service.FactionPlace{Faction: v.Faction}
	var _ *game.HeroID = &v.Founder
	var _ *game.FactionID = &v.ID
	var _ *string = &v.Name
	var _ *string = &v.NameKey
	var _ *bool = &v.Open
	var _ *db.WeeklyScore = &v.Score
	_ = service.FactionPlace{Score: v.Score}
	var _ *db.Tally = &v.Tally
	_ = service.FactionPlace{Tally: v.Tally}
}

func _() {
	var _ func(string, string) bool = service.Fits
}

func _() {
	var _ *service.Reason = new(service.FoundInArena)
	const _ = service.FoundInArena
}

func _() {
	var _ *service.Reason = new(service.Gone)
	const _ = service.Gone
}

func _() {
	var v *service.Handled
	_ = v
	var _ *bool = &v.Fighting
	_ = service.Handled{Fighting: v.Fighting}
	var _ **service.Belonging = &v.Replaced
	_ = service.Handled{Replaced: v.Replaced}
	var _ *service.Belonging = &v.Thing
	_ = service.Handled{Thing: v.Thing}
	var _ *service.Hero = &v.To
	_ = service.Handled{To: v.To}
	var _ *bool = &v.WasWorn
	_ = service.Handled{WasWorn: v.WasWorn}
}

func _() {
	var _ *service.Reason = new(service.HasHero)
	const _ = service.HasHero
}

func _() {
	var v *service.Hero
	_ = v
	var _ *db.Hero = v
	var _ *int = &v.ArenaWins
	_ = service.Hero{ArenaWins: v.ArenaWins}
	var _ *int = &v.Arenas
	_ = service.Hero{Arenas: v.Arenas}
	var _ *game.ClassID = &v.Class
	_ = service.Hero{Class: v.Class}
	var _ *[]int = &v.Cleared
	_ = service.Hero{Cleared: v.Cleared}
	var _ *time.Time = &v.CreatedAt
	_ = service.Hero{CreatedAt: v.CreatedAt}
	var _ *int = &v.Depth
	_ = service.Hero{Depth: v.Depth}
	var _ *bool = &v.Founded
	_ = service.Hero{Founded: v.Founded}
	var _ *game.HeroID = &v.ID
	_ = service.Hero{ID: v.ID}
	var _ *int = &v.Level
	_ = service.Hero{Level: v.Level}
	var _ *string = &v.Name
	_ = service.Hero{Name: v.Name}
	var _ *string = &v.NameKey
	_ = service.Hero{NameKey: v.NameKey}
	var _ *time.Time = &v.NewFactionAt
	_ = service.Hero{NewFactionAt: v.NewFactionAt}
	var _ *db.Pings = &v.Pings
	_ = service.Hero{Pings: v.Pings}
	var _ *int = &v.Rating
	_ = service.Hero{Rating: v.Rating}
	var _ *time.Time = &v.RetiredAt
	_ = service.Hero{RetiredAt: v.RetiredAt}
	var _ *game.Standing = &v.Standing
	_ = service.Hero{Standing: v.Standing}
	var _ *int = &v.Survived
	_ = service.Hero{Survived: v.Survived}
	var _ *bool = &v.Tutored
	_ = service.Hero{Tutored: v.Tutored}
	var _ *db.UserID = &v.User
	_ = service.Hero{User: v.User}
}

func _() {
	var v *service.HeroDossier
	_ = v
	var _ *int = &v.ArenaWins
	_ = service.HeroDossier{ArenaWins: v.ArenaWins}
	var _ *int = &v.Arenas
	_ = service.HeroDossier{Arenas: v.Arenas}
	var _ *bool = &v.Banned
	_ = service.HeroDossier{Banned: v.Banned}
	var _ *[]service.BattleDossier = &v.Battles
	_ = service.HeroDossier{Battles: v.Battles}
	var _ *game.ClassID = &v.Class
	_ = service.HeroDossier{Class: v.Class}
	var _ *[]int = &v.Cleared
	_ = service.HeroDossier{Cleared: v.Cleared}
	var _ *time.Time = &v.CreatedAt
	_ = service.HeroDossier{CreatedAt: v.CreatedAt}
	var _ *[]service.FactionDossier = &v.Factions
	_ = service.HeroDossier{Factions: v.Factions}
	var _ *bool = &v.Founded
	_ = service.HeroDossier{Founded: v.Founded}
	var _ *time.Time = &v.JoinedAt
	_ = service.HeroDossier{JoinedAt: v.JoinedAt}
	var _ *int = &v.Level
	_ = service.HeroDossier{Level: v.Level}
	var _ *string = &v.Name
	_ = service.HeroDossier{Name: v.Name}
	var _ *[]service.Belonging = &v.Pack
	_ = service.HeroDossier{Pack: v.Pack}
	var _ *service.Pings = &v.Pings
	_ = service.HeroDossier{Pings: v.Pings}
	var _ *int = &v.Rating
	_ = service.HeroDossier{Rating: v.Rating}
	var _ *time.Time = &v.RetiredAt
	_ = service.HeroDossier{RetiredAt: v.RetiredAt}
	var _ *service.ServerID = &v.Server
	_ = service.HeroDossier{Server: v.Server}
	var _ *game.Standing = &v.Standing
	_ = service.HeroDossier{Standing: v.Standing}
	var _ *int = &v.Survived
	_ = service.HeroDossier{Survived: v.Survived}
	var _ *bool = &v.Tutored
	_ = service.HeroDossier{Tutored: v.Tutored}
}

func _() {
	var v *service.Hub
	_ = v
	var _ *[]*service.Table = &v.Battles
	_ = service.Hub{Battles: v.Battles}
	var _ *bool = &v.HasRoom
	_ = service.Hub{HasRoom: v.HasRoom}
	var _ *service.Hero = &v.Hero
	_ = service.Hub{Hero: v.Hero}
	var _ *[]*service.Table = &v.Joinable
	_ = service.Hub{Joinable: v.Joinable}
	var _ *service.Offer = &v.Next
	_ = service.Hub{Next: v.Next}
	var _ *service.BattleID = &v.Turn
	_ = service.Hub{Turn: v.Turn}
}

func _() {
	var v *service.Inspection
	_ = v
	var _ map[service.Inspection]bool
	var _ *service.Battle = &v.Battle
	var _ *grid.Cell = &v.Cell
	_ = service.Inspection{Cell: v.Cell}
	var _ *time.Time = &v.Deadline
	var _ *[]game.Event = &v.Events
	var _ *map[game.FactionID]service.Faction = &v.Factions
	var _ *map[game.HeroID]*service.Player = &v.Players
	var _ **game.State = &v.State
	var _ **service.Table = &v.Table
	_ = service.Inspection{Table: v.Table}
	var _ *game.Ref = &v.Target
	_ = service.Inspection{Target: v.Target}
	var _ *game.HeroID = &v.Viewer
	_ = service.Inspection.Awaits
	var _ func() bool = (*v).Awaits
	_ = service.Inspection.CanOrder
	var _ func(game.Seat) bool = (*v).CanOrder
	_ = service.Inspection.FactionsOf
	var _ func(game.Seat) []service.Faction = (*v).FactionsOf
	_ = service.Inspection.HeroName
	var _ func(game.HeroID) string = (*v).HeroName
	_ = service.Inspection.Hosting
	var _ func() bool = (*v).Hosting
	_ = service.Inspection.Label
	var _ func(game.Piece) string = (*v).Label
	_ = service.Inspection.Lesson
	var _ func() string = (*v).Lesson
	_ = service.Inspection.Name
	var _ func(game.Ref) string = (*v).Name
	_ = service.Inspection.OutlastedItsWeek
	var _ func() bool = (*v).OutlastedItsWeek
	_ = service.Inspection.PartyFactions
	var _ func() []service.Faction = (*v).PartyFactions
	_ = service.Inspection.PlayerAt
	var _ func(game.Seat) *service.Player = (*v).PlayerAt
	_ = service.Inspection.Promise
	var _ func(game.Seat, game.Preview) service.Promise = (*v).Promise
	_ = service.Inspection.Read
	var _ func(service.Command) (game.Order, error) = (*v).Read
	_ = service.Inspection.Seat
	var _ func() game.Seat = (*v).Seat
	_ = service.Inspection.Shared
	var _ func(game.Seat) []service.Faction = (*v).Shared
}

func _() {
	var v *service.InteractionID
	_ = v
	var _ *db.InteractionID = v
	var _ map[service.InteractionID]bool
	_ = (*int64)(v)
}

func _() {
	var _ *db.PostKind = new(service.InvitationPost)
	const _ = service.InvitationPost
}

func _() {
	var _ func(game.Ref) string = service.Key
}

func _() {
	var _ *service.Reason = new(service.KickRival)
	const _ = service.KickRival
}

func _() {
	var v *service.Leaderboard
	_ = v
	var _ *[]service.FactionPlace = &v.Factions
	_ = service.Leaderboard{Factions: v.Factions}
	var _ *[]service.Hero = &v.Heroes
	_ = service.Leaderboard{Heroes: v.Heroes}
	var _ *[]service.FactionPlace = &v.LastWeek
	_ = service.Leaderboard{LastWeek: v.LastWeek}
	var _ *bool = &v.More
	_ = service.Leaderboard{More: v.More}
	var _ *service.Ranking = &v.Of
	_ = service.Leaderboard{Of: v.Of}
	var _ *int = &v.Page
	_ = service.Leaderboard{Page: v.Page}
	var _ *string = &v.Stage
	_ = service.Leaderboard{Stage: v.Stage}
	var _ *time.Time = &v.WeekEnds
	_ = service.Leaderboard{WeekEnds: v.WeekEnds}
}

func _() {
	var _ *int = new(service.LeaderboardPage)
	type untyped int
	const _ untyped = service.LeaderboardPage
}

func _() {
	var _ *time.Duration = new(service.LeaseTerm)
	const _ = service.LeaseTerm
}

func _() {
	var v *service.Letter
	_ = v
	var _ *service.Faction = &v.About
	_ = service.Letter{About: v.About}
	var _ *db.BattleID = &v.Battle
	var _ *[]service.Hero = &v.Call
	_ = service.Letter{Call: v.Call}
	var _ *db.ChannelID = &v.Channel
	var _ *game.FactionID = &v.Faction
	var _ *int = &v.Failures
	var _ *service.Hero = &v.From
	_ = service.Letter{From: v.From}
	var _ *service.Hero = &v.Guest
	_ = service.Letter{Guest: v.Guest}
	var _ *game.HeroID = &v.Hero
	var _ *int64 = &v.ID
	var _ *db.PostKind = &v.Kind
	var _ *time.Time = &v.NotBefore
	var _ *db.Place = &v.Place
	_ = service.Letter{Place: v.Place}
	var _ *service.Post = &v.Post
	_ = service.Letter{Post: v.Post}
	var _ *db.ServerID = &v.Server
	var _ *[]*service.Table = &v.Story
	_ = service.Letter{Story: v.Story}
	var _ **service.Table = &v.Table
	_ = service.Letter{Table: v.Table}
	var _ *int = &v.Turn
	var _ func() bool = v.Agreed
	var _ func(service.Hero) int = v.SeatOf
}

func _() {
	var v *service.Listing
	_ = v
	var _ map[service.Listing]bool
	var _ *bool = &v.Builtin
	var _ *db.Colour = &v.Colour
	var _ *db.Emblem = &v.Emblem
	var _ *service.Faction = &v.Faction
	_ = service.Listing{Faction: v.Faction}
	var _ *game.HeroID = &v.Founder
	var _ *game.FactionID = &v.ID
	var _ *bool = &v.Joinable
	_ = service.Listing{Joinable: v.Joinable}
	var _ *bool = &v.Led
	_ = service.Listing{Led: v.Led}
	var _ *int = &v.Members
	_ = service.Listing{Members: v.Members}
	var _ *bool = &v.Mine
	_ = service.Listing{Mine: v.Mine}
	var _ *string = &v.Name
	var _ *string = &v.NameKey
	var _ *bool = &v.Open
}

func _() {
	var _ *time.Duration = new(service.LongGap)
	const _ = service.LongGap
}

func _() {
	var _ *int = new(service.MaxBattles)
	type untyped int
	const _ untyped = service.MaxBattles
}

func _() {
	var _ *int = new(service.MaxChannels)
	type untyped int
	const _ untyped = service.MaxChannels
}

func _() {
	var _ *time.Duration = new(service.MaxFactionWait)
	const _ = service.MaxFactionWait
}

func _() {
	var _ *int = new(service.MaxName)
	type untyped int
	const _ untyped = service.MaxName
}

func _() {
	var _ *time.Duration = new(service.MaxPace)
	const _ = service.MaxPace
}

func _() {
	var _ *db.Who = new(service.Me)
	const _ = service.Me
}

func _() {
	var v *service.Merit
	_ = v
	var _ *db.Merit = v
	var _ map[service.Merit]bool
	_ = (*string)(v)
}

func _() {
	var _ *time.Duration = new(service.MinPace)
	const _ = service.MinPace
}

func _() {
	var v *service.Moderator
	_ = v
	var _ map[service.Moderator]bool
	_ = service.Moderator.Amend
	var _ func(context.Context, service.Amendment) (service.Rules, error) = (*v).Amend
	_ = service.Moderator.Ban
	var _ func(context.Context, service.UserID) error = (*v).Ban
	_ = service.Moderator.DeleteFaction
	var _ func(context.Context, string) (service.Faction, error) = (*v).DeleteFaction
	_ = service.Moderator.End
	var _ func(context.Context, service.Which) (service.Battle, error) = (*v).End
	_ = service.Moderator.Pause
	var _ func(context.Context, service.Which) (service.Battle, error) = (*v).Pause
	_ = service.Moderator.RenameFaction
	var _ func(context.Context, string, string) (service.Faction, error) = (*v).RenameFaction
	_ = service.Moderator.RenameHero
	var _ func(context.Context, service.UserID, string) (service.Hero, error) = (*v).RenameHero
	_ = service.Moderator.Resume
	var _ func(context.Context, service.Which) (service.Battle, error) = (*v).Resume
	_ = service.Moderator.Unban
	var _ func(context.Context, service.UserID) error = (*v).Unban
}

func _() {
	var _ *service.Reason = new(service.NameConfusing)
	const _ = service.NameConfusing
}

func _() {
	var _ *service.Reason = new(service.NameEmpty)
	const _ = service.NameEmpty
}

func _() {
	var _ *service.Reason = new(service.NameForbidden)
	const _ = service.NameForbidden
}

func _() {
	var _ *service.Reason = new(service.NameHidden)
	const _ = service.NameHidden
}

func _() {
	var _ *service.Reason = new(service.NameTaken)
	const _ = service.NameTaken
}

func _() {
	var _ *service.Reason = new(service.NameTooLong)
	const _ = service.NameTooLong
}

func _() {
	var _ *service.Reason = new(service.NeedsUnit)
	const _ = service.NeedsUnit
}

func _() {
	var _ func(*db.DB, *content.Library, service.Options) *service.Service = service.New
}

func _() {
	var v *service.NewHero
	_ = v
	var _ map[service.NewHero]bool
	var _ *string = &v.Class
	_ = service.NewHero{Class: v.Class}
	var _ *string = &v.DisplayName
	_ = service.NewHero{DisplayName: v.DisplayName}
	var _ *string = &v.Name
	_ = service.NewHero{Name: v.Name}
}

func _() {
	var _ *service.Reason = new(service.NoAllies)
	const _ = service.NoAllies
}

func _() {
	var _ *service.Reason = new(service.NoClock)
	const _ = service.NoClock
}

func _() {
	var _ *service.Reason = new(service.NoDrop)
	const _ = service.NoDrop
}

func _() {
	var _ *service.Reason = new(service.NoHero)
	const _ = service.NoHero
}

func _() {
	var _ *service.Reason = new(service.NoOpenBattle)
	const _ = service.NoOpenBattle
}

func _() {
	var _ *db.Stall = new(service.NoPermission)
	const _ = service.NoPermission
}

func _() {
	var _ *service.Reason = new(service.NoReplay)
	const _ = service.NoReplay
}

func _() {
	var _ *service.Reason = new(service.NoneFinished)
	const _ = service.NoneFinished
}

func _() {
	var _ *service.Reason = new(service.NotBanned)
	const _ = service.NotBanned
}

func _() {
	var _ *service.Reason = new(service.NotFounder)
	const _ = service.NotFounder
}

func _() {
	var _ *service.Reason = new(service.NotGear)
	const _ = service.NotGear
}

func _() {
	var _ *service.Reason = new(service.NotHost)
	const _ = service.NotHost
}

func _() {
	var _ *service.Reason = new(service.NotInBattle)
	const _ = service.NotInBattle
}

func _() {
	var _ *service.Reason = new(service.NotInvited)
	const _ = service.NotInvited
}

func _() {
	var _ *service.Reason = new(service.NotMember)
	const _ = service.NotMember
}

func _() {
	var _ *service.Reason = new(service.NotOver)
	const _ = service.NotOver
}

func _() {
	var _ *service.Reason = new(service.NotPaused)
	const _ = service.NotPaused
}

func _() {
	var _ *service.Reason = new(service.NotSeated)
	const _ = service.NotSeated
}

func _() {
	var _ *service.Reason = new(service.NotWorn)
	const _ = service.NotWorn
}

func _() {
	var _ *service.Reason = new(service.NotYours)
	const _ = service.NotYours
}

func _() {
	var _ *service.Reason = new(service.NothingWorse)
	const _ = service.NothingWorse
}

func _() {
	var _ *service.Ranking = new(service.OfArena)
	const _ = service.OfArena
}

func _() {
	var _ *service.Ranking = new(service.OfFactions)
	const _ = service.OfFactions
}

func _() {
	var _ *service.Ranking = new(service.OfHeroes)
	const _ = service.OfHeroes
}

func _() {
	var _ *service.Ranking = new(service.OfWeekly)
	const _ = service.OfWeekly
}

func _() {
	var v *service.Offer
	_ = v
	var _ *bool = &v.Cleared
	_ = service.Offer{Cleared: v.Cleared}
	var _ *string = &v.Key
	_ = service.Offer{Key: v.Key}
	var _ *game.Stage = &v.Stage
	_ = service.Offer{Stage: v.Stage}
}

func _() {
	var _ *service.Reason = new(service.OneArena)
	const _ = service.OneArena
}

func _() {
	var v *service.Opening
	_ = v
	var _ map[service.Opening]bool
	var _ *service.BattleID = &v.After
	_ = service.Opening{After: v.After}
	var _ *string = &v.Pace
	_ = service.Opening{Pace: v.Pace}
	var _ *string = &v.Stage
	_ = service.Opening{Stage: v.Stage}
	var _ *service.Who = &v.Who
	_ = service.Opening{Who: v.Who}
}

func _() {
	var v *service.Options
	_ = v
	var _ *func() time.Time = &v.Now
	_ = service.Options{Now: v.Now}
	var _ *int = &v.OpenBattles
	_ = service.Options{OpenBattles: v.OpenBattles}
	var _ **uint64 = &v.Seed
	_ = service.Options{Seed: v.Seed}
}

func _() {
	var v *service.Pack
	_ = v
	var _ **game.Class = &v.Class
	_ = service.Pack{Class: v.Class}
	var _ *service.Hero = &v.Owner
	_ = service.Pack{Owner: v.Owner}
	var _ *[]service.Belonging = &v.Things
	_ = service.Pack{Things: v.Things}
	var _ func(service.Belonging) service.Merit = v.Merit
	var _ func(game.Slot) (service.Belonging, bool) = v.WornIn
	var _ func() []service.Belonging = v.Worse
}

func _() {
	var _ *service.Reason = new(service.PackFull)
	const _ = service.PackFull
}

func _() {
	var _ *int = new(service.PackSize)
	type untyped int
	const _ untyped = service.PackSize
}

func _() {
	var v *service.Palette
	_ = v
	_ = (*[]service.Badge)(v)
	_ = service.Palette.Of
	var _ func(service.Faction) service.Badge = (*v).Of
}

func _() {
	var v *service.Panel
	_ = v
	var _ *game.Seat = &v.Acting
	_ = service.Panel{Acting: v.Acting}
	var _ *service.Battle = &v.Battle
	var _ *time.Time = &v.Deadline
	var _ *game.Preview = &v.Draft
	_ = service.Panel{Draft: v.Draft}
	var _ *[]game.Event = &v.Events
	var _ *map[game.FactionID]service.Faction = &v.Factions
	var _ *map[game.HeroID]*service.Player = &v.Players
	var _ *[]game.Preview = &v.Ranked
	_ = service.Panel{Ranked: v.Ranked}
	var _ *[]*service.Table = &v.Recap
	_ = service.Panel{Recap: v.Recap}
	var _ **game.State = &v.State
	var _ **service.Table = &v.Table
	_ = service.Panel{Table: v.Table}
	var _ *game.HeroID = &v.Viewer
	_ = service.Panel.Awaits
	var _ func() bool = (*v).Awaits
	_ = service.Panel.CanOrder
	var _ func(game.Seat) bool = (*v).CanOrder
	_ = service.Panel.FactionsOf
	var _ func(game.Seat) []service.Faction = (*v).FactionsOf
	_ = service.Panel.HeroName
	var _ func(game.HeroID) string = (*v).HeroName
	_ = service.Panel.Hosting
	var _ func() bool = (*v).Hosting
	_ = service.Panel.Label
	var _ func(game.Piece) string = (*v).Label
	_ = service.Panel.Lesson
	var _ func() string = (*v).Lesson
	_ = service.Panel.Name
	var _ func(game.Ref) string = (*v).Name
	_ = service.Panel.OutlastedItsWeek
	var _ func() bool = (*v).OutlastedItsWeek
	_ = service.Panel.PartyFactions
	var _ func() []service.Faction = (*v).PartyFactions
	_ = service.Panel.PlayerAt
	var _ func(game.Seat) *service.Player = (*v).PlayerAt
	_ = service.Panel.Promise
	var _ func(game.Seat, game.Preview) service.Promise = (*v).Promise
	_ = service.Panel.Read
	var _ func(service.Command) (game.Order, error) = (*v).Read
	_ = service.Panel.Seat
	var _ func() game.Seat = (*v).Seat
	_ = service.Panel.Shared
	var _ func(game.Seat) []service.Faction = (*v).Shared
}

func _() {
	var _ *db.PostKind = new(service.PausePost)
	const _ = service.PausePost
}

func _() {
	var _ *service.Reason = new(service.Paused)
	const _ = service.Paused
}

func _() {
	var _ *db.Pings = new(service.PingByDM)
	const _ = service.PingByDM
}

func _() {
	var _ *db.Pings = new(service.PingInChannel)
	const _ = service.PingInChannel
}

func _() {
	var _ *db.Pings = new(service.PingNever)
	const _ = service.PingNever
}

func _() {
	var v *service.Pings
	_ = v
	var _ *db.Pings = v
	var _ map[service.Pings]bool
	_ = (*string)(v)
}

func _() {
	var v *service.Player
	_ = v
	var _ *int = &v.ArenaWins
	var _ *int = &v.Arenas
	var _ *game.ClassID = &v.Class
	var _ *[]int = &v.Cleared
	var _ *time.Time = &v.CreatedAt
	var _ *int = &v.Depth
	var _ *db.Entry = &v.Entry
	_ = service.Player{Entry: v.Entry}
	var _ *bool = &v.Founded
	var _ *service.Hero = &v.Hero
	_ = service.Player{Hero: v.Hero}
	var _ *game.HeroID = &v.ID
	var _ *int = &v.Level
	var _ *string = &v.Name
	var _ *string = &v.NameKey
	var _ *time.Time = &v.NewFactionAt
	var _ *db.Pings = &v.Pings
	var _ *int = &v.Rating
	var _ *time.Time = &v.RetiredAt
	var _ *game.Standing = &v.Standing
	var _ *int = &v.Survived
	var _ *[]db.Membership = &v.Ties
	_ = service.Player{Ties: v.Ties}
	var _ *bool = &v.Tutored
	var _ *db.UserID = &v.User
}

func _() {
	var v *service.Post
	_ = v
	var _ *db.Post = v
	var _ map[service.Post]bool
	var _ *db.BattleID = &v.Battle
	_ = service.Post{Battle: v.Battle}
	var _ *db.ChannelID = &v.Channel
	_ = service.Post{Channel: v.Channel}
	var _ *game.FactionID = &v.Faction
	_ = service.Post{Faction: v.Faction}
	var _ *int = &v.Failures
	_ = service.Post{Failures: v.Failures}
	var _ *game.HeroID = &v.Guest
	_ = service.Post{Guest: v.Guest}
	var _ *game.HeroID = &v.Hero
	_ = service.Post{Hero: v.Hero}
	var _ *int64 = &v.ID
	_ = service.Post{ID: v.ID}
	var _ *db.PostKind = &v.Kind
	_ = service.Post{Kind: v.Kind}
	var _ *time.Time = &v.NotBefore
	_ = service.Post{NotBefore: v.NotBefore}
	var _ *db.ServerID = &v.Server
	_ = service.Post{Server: v.Server}
	var _ *int = &v.Turn
	_ = service.Post{Turn: v.Turn}
}

func _() {
	var _ *time.Duration = new(service.PostLease)
	const _ = service.PostLease
}

func _() {
	var _ *service.Stall = new(service.PostsRefused)
	const _ = service.PostsRefused
}

func _() {
	var v *service.Preferences
	_ = v
	var _ map[service.Preferences]bool
	var _ *service.Pings = &v.Pings
	_ = service.Preferences{Pings: v.Pings}
	var _ *game.Standing = &v.Standing
	_ = service.Preferences{Standing: v.Standing}
}

func _() {
	var v *service.Promise
	_ = v
	var _ *service.BattleID = &v.Battle
	_ = service.Promise{Battle: v.Battle}
	var _ *uint32 = &v.Fingerprint
	_ = service.Promise{Fingerprint: v.Fingerprint}
	var _ *game.Order = &v.Order
	_ = service.Promise{Order: v.Order}
	var _ *int = &v.Round
	_ = service.Promise{Round: v.Round}
	var _ *game.Seat = &v.Seat
	_ = service.Promise{Seat: v.Seat}
}

func _() {
	var v *service.Ranking
	_ = v
	var _ map[service.Ranking]bool
	_ = (*string)(v)
}

func _() {
	var v *service.Reason
	_ = v
	var _ map[service.Reason]bool
	_ = (*string)(v)
}

func _() {
	var v *service.Refusal
	_ = v
	var _ *service.BattleID = &v.Battle
	_ = service.Refusal{Battle: v.Battle}
	var _ *[]service.ChannelID = &v.Channels
	_ = service.Refusal{Channels: v.Channels}
	var _ *[]service.Choice = &v.Choices
	_ = service.Refusal{Choices: v.Choices}
	var _ *string = &v.Name
	_ = service.Refusal{Name: v.Name}
	var _ *[]string = &v.Names
	_ = service.Refusal{Names: v.Names}
	var _ *int = &v.Next
	_ = service.Refusal{Next: v.Next}
	var _ *int = &v.Number
	_ = service.Refusal{Number: v.Number}
	var _ *game.Order = &v.Order
	_ = service.Refusal{Order: v.Order}
	var _ *service.Reason = &v.Reason
	_ = service.Refusal{Reason: v.Reason}
	var _ **game.Refusal = &v.Rule
	_ = service.Refusal{Rule: v.Rule}
	var _ *game.Seat = &v.Seat
	_ = service.Refusal{Seat: v.Seat}
	var _ **service.Table = &v.Table
	_ = service.Refusal{Table: v.Table}
	var _ *string = &v.Text
	_ = service.Refusal{Text: v.Text}
	var _ *service.Thing = &v.Thing
	_ = service.Refusal{Thing: v.Thing}
	var _ *time.Time = &v.Until
	_ = service.Refusal{Until: v.Until}
	var _ *service.UserID = &v.User
	_ = service.Refusal{User: v.User}
	var _ func() string = v.Error
}

func _() {
	var _ *db.PostKind = new(service.ReminderPost)
	const _ = service.ReminderPost
}

func _() {
	var _ *service.Reason = new(service.RequestLapsed)
	const _ = service.RequestLapsed
}

func _() {
	var _ *db.PostKind = new(service.ResumePost)
	const _ = service.ResumePost
}

func _() {
	var v *service.Retention
	_ = v
	var _ map[service.Retention]bool
	var _ *time.Duration = &v.RemovedServers
	_ = service.Retention{RemovedServers: v.RemovedServers}
	var _ *time.Duration = &v.TurnLogs
	_ = service.Retention{TurnLogs: v.TurnLogs}
}

func _() {
	var v *service.Revival
	_ = v
	var _ map[service.Revival]bool
	var _ *service.Battle = &v.Battle
	_ = service.Revival{Battle: v.Battle}
	var _ *bool = &v.Resumed
	_ = service.Revival{Resumed: v.Resumed}
}

func _() {
	var v *service.Roll
	_ = v
	var _ *bool = &v.Builtin
	var _ *db.Colour = &v.Colour
	var _ *db.Emblem = &v.Emblem
	var _ *service.Faction = &v.Faction
	var _ *game.HeroID = &v.Founder
	var _ *[]service.Hero = &v.Heroes
	_ = service.Roll{Heroes: v.Heroes}
	var _ *game.FactionID = &v.ID
	var _ *bool = &v.Joinable
	var _ *bool = &v.Led
	var _ *service.Listing = &v.Listing
	_ = service.Roll{Listing: v.Listing}
	var _ *int = &v.Members
	var _ *bool = &v.Mine
	var _ *string = &v.Name
	var _ *string = &v.NameKey
	var _ *bool = &v.Open
}

func _() {
	var _ *db.PostKind = new(service.RoundPost)
	const _ = service.RoundPost
}

func _() {
	var v *service.Rules
	_ = v
	var _ *int = &v.BattleLimit
	_ = service.Rules{BattleLimit: v.BattleLimit}
	var _ *[]db.ChannelID = &v.Channels
	var _ *time.Duration = &v.FactionWait
	var _ *int = &v.OpenBattles
	var _ *time.Duration = &v.Pace
	var _ *service.Settings = &v.Settings
	_ = service.Rules{Settings: v.Settings}
}

func _() {
	var _ *string = new(service.Separator)
	type untyped string
	const _ untyped = service.Separator
}

func _() {
	var _ *service.Reason = new(service.ServerFull)
	const _ = service.ServerFull
}

func _() {
	var v *service.ServerID
	_ = v
	var _ *db.ServerID = v
	var _ map[service.ServerID]bool
	_ = (*int64)(v)
}

func _() {
	var v *service.Service
	_ = v
	var _ func(context.Context, service.Post, error) error = v.Abandon
	var _ func(context.Context, service.Retention) (bool, error) = v.AnyServerExpired
	var _ func() []service.Offer = v.Arenas
	var _ func(context.Context, service.Caller) (*service.Table, error) = v.Awaiting
	var _ func(context.Context, service.Caller) (service.Battles, error) = v.Battles
	var _ func() []game.Class = v.Classes
	var _ func(context.Context, service.Caller, service.Promise) (*service.Table, error) = v.Confirm
	var _ func(context.Context, service.Caller, service.BattleID, game.HeroID, game.FactionID) (*service.Table, error) = v.Consent
	var _ func(context.Context, service.Caller, service.BattleID) (*service.Table, error) = v.Continue
	var _ func(context.Context, service.Caller, service.NewHero) (*service.Sheet, error) = v.CreateHero
	var _ func(context.Context, *service.Letter) error = v.Delivered
	var _ func(context.Context, service.Caller, service.Disposal) ([]service.Belonging, error) = v.Discard
	var _ func(context.Context, service.Caller, string) (*service.Handled, error) = v.Equip
	var _ func(context.Context, service.Caller, service.BattleID) (*service.Handled, error) = v.EquipDrop
	var _ func(context.Context, service.UserID) (*service.Dossier, error) = v.Export
	var _ func(context.Context, service.Caller, string) (*service.Roll, error) = v.Faction
	var _ func(context.Context, service.Caller) ([]service.Listing, error) = v.Factions
	var _ func(context.Context) (int, error) = v.FireDue
	var _ func(context.Context, service.UserID) error = v.Forget
	var _ func(context.Context, service.Caller, string, service.Palette) (*service.Allegiance, error) = v.Found
	var _ func(context.Context, service.Caller, string, service.UserID) (*service.Handled, error) = v.Give
	var _ func(context.Context, service.Caller) (*service.Hub, error) = v.Hub
	var _ func(context.Context, service.Caller, string, service.Tagger) (*service.Inspection, error) = v.Inspect
	var _ func(context.Context, service.Caller, string, service.UserID) (*service.Roll, error) = v.Invite
	var _ func(context.Context, service.Caller, service.Which) (*service.Table, error) = v.Join
	var _ func(context.Context, service.Caller, string, game.HeroID) (*service.Allegiance, error) = v.JoinFaction
	var _ func(context.Context, service.Post) error = v.KeepPost
	var _ func(context.Context, service.Caller, service.Which, service.UserID) (*service.Table, error) = v.Kick
	var _ func(context.Context, service.Caller, service.Ranking, int) (*service.Leaderboard, error) = v.Leaderboard
	var _ func(context.Context, service.Caller, service.Which) (*service.Table, error) = v.Leave
	var _ func(context.Context, service.Caller, string) (*service.Allegiance, error) = v.LeaveFaction
	var _ func(context.Context, service.Caller, service.BattleID) (*service.Table, error) = v.LeaveLobby
	var _ func(context.Context, service.Caller, service.BattleID) (*service.Allegiance, error) = v.LeaveShared
	var _ func(context.Context, service.Caller, service.Which) (*service.Table, error) = v.Look
	var _ func(context.Context, service.Caller, service.Charter, service.Palette) (*service.Roll, error) = v.Manage
	var _ func(service.Caller) service.Moderator = v.Moderator
	var _ func(context.Context, service.Caller, string) (*service.Table, error) = v.Move
	var _ func(context.Context) (time.Time, bool, error) = v.NextDue
	var _ func(context.Context, service.ServerID, bool) error = v.NoteMembership
	var _ func(context.Context, []service.ServerID) error = v.NoteServers
	var _ func() time.Time = v.Now
	var _ func(context.Context, service.Caller, service.Opening) (*service.Table, error) = v.OpenArena
	var _ func(context.Context, service.Caller, service.Opening) (*service.Table, error) = v.OpenRaid
	var _ func(context.Context, service.Caller, service.Command) (*service.Table, error) = v.Order
	var _ func(context.Context, service.Caller) (*service.Pack, error) = v.Pack
	var _ func(context.Context, service.Caller, service.Draft) (*service.Panel, error) = v.Panel
	var _ func(context.Context) error = v.Ping
	var _ func() <-chan struct{} = v.Posted
	var _ func(context.Context, service.Post, time.Duration) error = v.Postpone
	var _ func(context.Context, service.Caller, service.Preferences) (service.Hero, error) = v.Prefer
	var _ func(context.Context, *service.Post) (*service.Letter, error) = v.Prepare
	var _ func(context.Context, time.Duration) error = v.Pulse
	var _ func(context.Context, service.Caller, string) ([]service.Offer, error) = v.Raids
	var _ func(context.Context, int) ([]service.Post, error) = v.ReadyPosts
	var _ func(context.Context, service.InteractionID) (bool, error) = v.Receive
	var _ func(context.Context, service.Caller, string) (service.Hero, error) = v.RenameHero
	var _ func(context.Context, service.Caller, service.Which) ([]*service.Table, error) = v.Replay
	var _ func(context.Context, service.Caller, game.HeroID) (service.Hero, error) = v.RetireHero
	var _ func(context.Context, service.Post) error = v.Retry
	var _ func(context.Context, service.Caller) ([]service.Revival, error) = v.Revive
	var _ func(context.Context, service.Caller, string) ([]service.Belonging, service.Disposal, error) = v.Rubbish
	var _ func(context.Context) (bool, error) = v.Scrub
	var _ func(context.Context, service.Caller, service.Which, bool) ([]*service.Table, error) = v.SetAway
	var _ func(context.Context, *service.Letter, service.ChannelID) error = v.Settle
	var _ func(context.Context, service.Caller, service.UserID) (*service.Sheet, error) = v.Sheet
	var _ func(context.Context, service.Caller) (*service.Hub, error) = v.SkipTutorial
	var _ func(context.Context, service.Caller, service.Which) (*service.Table, error) = v.Start
	var _ func(context.Context, int, int) ([]service.Post, error) = v.TakePosts
	var _ func(context.Context, service.Retention) error = v.Tidy
	var _ func(context.Context, *service.Letter, service.Stall) error = v.Undeliverable
	var _ func(context.Context, service.Caller, string) (*service.Handled, error) = v.Unequip
	var _ func(context.Context, service.Caller, service.BattleID) (service.Battle, error) = v.WriteOff
}

func _() {
	var v *service.Settings
	_ = v
	var _ *db.Settings = v
	var _ *[]db.ChannelID = &v.Channels
	_ = service.Settings{Channels: v.Channels}
	var _ *time.Duration = &v.FactionWait
	_ = service.Settings{FactionWait: v.FactionWait}
	var _ *int = &v.OpenBattles
	_ = service.Settings{OpenBattles: v.OpenBattles}
	var _ *time.Duration = &v.Pace
	_ = service.Settings{Pace: v.Pace}
}

func _() {
	var v *service.Sheet
	_ = v
	var _ *[]service.Battle = &v.Battles
	_ = service.Sheet{Battles: v.Battles}
	var _ **game.Class = &v.Class
	var _ *[]service.Faction = &v.Factions
	_ = service.Sheet{Factions: v.Factions}
	var _ *game.Outfit = &v.Outfit
	_ = service.Sheet{Outfit: v.Outfit}
	var _ *service.Hero = &v.Owner
	var _ **service.Pack = &v.Pack
	_ = service.Sheet{Pack: v.Pack}
	var _ *game.Progress = &v.Progress
	_ = service.Sheet{Progress: v.Progress}
	var _ *[]service.Belonging = &v.Things
	_ = service.Sheet.Merit
	var _ func(service.Belonging) service.Merit = (*v).Merit
	_ = service.Sheet.WornIn
	var _ func(game.Slot) (service.Belonging, bool) = (*v).WornIn
	_ = service.Sheet.Worse
	var _ func() []service.Belonging = (*v).Worse
}

func _() {
	var _ *service.Reason = new(service.StageLocked)
	const _ = service.StageLocked
}

func _() {
	var v *service.Stall
	_ = v
	var _ *db.Stall = v
	var _ map[service.Stall]bool
	_ = (*string)(v)
}

func _() {
	var _ *time.Duration = new(service.StallLimit)
	const _ = service.StallLimit
}

func _() {
	var _ *db.PostKind = new(service.SummaryPost)
	const _ = service.SummaryPost
}

func _() {
	var v *service.Table
	_ = v
	var _ *service.Battle = &v.Battle
	_ = service.Table{Battle: v.Battle}
	var _ *time.Time = &v.Deadline
	_ = service.Table{Deadline: v.Deadline}
	var _ *[]game.Event = &v.Events
	_ = service.Table{Events: v.Events}
	var _ *map[game.FactionID]service.Faction = &v.Factions
	_ = service.Table{Factions: v.Factions}
	var _ *map[game.HeroID]*service.Player = &v.Players
	_ = service.Table{Players: v.Players}
	var _ **game.State = &v.State
	_ = service.Table{State: v.State}
	var _ *game.HeroID = &v.Viewer
	_ = service.Table{Viewer: v.Viewer}
	var _ func() bool = v.Awaits
	var _ func(game.Seat) bool = v.CanOrder
	var _ func(game.Seat) []service.Faction = v.FactionsOf
	var _ func(game.HeroID) string = v.HeroName
	var _ func() bool = v.Hosting
	var _ func(game.Piece) string = v.Label
	var _ func() string = v.Lesson
	var _ func(game.Ref) string = v.Name
	var _ func() bool = v.OutlastedItsWeek
	var _ func() []service.Faction = v.PartyFactions
	var _ func(game.Seat) *service.Player = v.PlayerAt
	var _ func(game.Seat, game.Preview) service.Promise = v.Promise
	var _ func(service.Command) (game.Order, error) = v.Read
	var _ func() game.Seat = v.Seat
	var _ func(game.Seat) []service.Faction = v.Shared
}

func _() {
	var v *service.Tagger
	_ = v
	_ = (*func(*service.Table) map[game.Seat]string)(v)
}

func _() {
	var _ *service.Reason = new(service.TheyAreMember)
	const _ = service.TheyAreMember
}

func _() {
	var _ *service.Reason = new(service.TheyAreNotIn)
	const _ = service.TheyAreNotIn
}

func _() {
	var _ *service.Reason = new(service.TheyHaveNoHero)
	const _ = service.TheyHaveNoHero
}

func _() {
	var v *service.Thing
	_ = v
	var _ map[service.Thing]bool
	_ = (*string)(v)
}

func _() {
	var _ *db.Stall = new(service.ThreadLocked)
	const _ = service.ThreadLocked
}

func _() {
	var _ *service.Reason = new(service.ToSelf)
	const _ = service.ToSelf
}

func _() {
	var _ *service.Reason = new(service.TooManyBattles)
	const _ = service.TooManyBattles
}

func _() {
	var _ *service.Reason = new(service.TooSoon)
	const _ = service.TooSoon
}

func _() {
	var _ *db.PostKind = new(service.TurnPost)
	const _ = service.TurnPost
}

func _() {
	var _ *string = new(service.TutorialStage)
	type untyped string
	const _ untyped = service.TutorialStage
}

func _() {
	var _ *service.Reason = new(service.Unknown)
	const _ = service.Unknown
}

func _() {
	var v *service.UserID
	_ = v
	var _ *db.UserID = v
	var _ map[service.UserID]bool
	_ = (*int64)(v)
}

func _() {
	var _ func(context.Context, *db.DB) (*service.Audit, error) = service.Verify
}

func _() {
	var _ *service.Reason = new(service.WasKicked)
	const _ = service.WasKicked
}

func _() {
	var _ *string = new(service.WeeklyStage)
	type untyped string
	const _ untyped = service.WeeklyStage
}

func _() {
	var v *service.Which
	_ = v
	var _ map[service.Which]bool
	var _ *service.BattleID = &v.ID
	_ = service.Which{ID: v.ID}
	var _ *string = &v.Typed
	_ = service.Which{Typed: v.Typed}
}

func _() {
	var _ *service.Reason = new(service.WhichBattle)
	const _ = service.WhichBattle
}

func _() {
	var v *service.Who
	_ = v
	var _ *db.Who = v
	var _ map[service.Who]bool
	_ = (*string)(v)
}

func _() {
	var _ *db.Merit = new(service.Worse)
	const _ = service.Worse
}

func _() {
	var _ *service.Reason = new(service.WrongChannel)
	const _ = service.WrongChannel
}

func _() {
	var _ func(render.Scene) string = render.Alt
}

func _() {
	var v *render.Badge
	_ = v
	var _ map[render.Badge]bool
	var _ *render.Colour = &v.Colour
	_ = render.Badge{Colour: v.Colour}
	var _ *render.Emblem = &v.Emblem
	_ = render.Badge{Emblem: v.Emblem}
}

func _() {
	var _ *render.Colour = new(render.Blue)
	const _ = render.Blue
}

func _() {
	var _ *render.Emblem = new(render.Bolt)
	const _ = render.Bolt
}

func _() {
	var _ *render.Emblem = new(render.Circle)
	const _ = render.Circle
}

func _() {
	var v *render.Colour
	_ = v
	var _ map[render.Colour]bool
	_ = (*string)(v)
}

func _() {
	var _ func() []render.Colour = render.Colours
}

func _() {
	var _ *render.Emblem = new(render.Cross)
	const _ = render.Cross
}

func _() {
	var _ *render.Emblem = new(render.Diamond)
	const _ = render.Diamond
}

func _() {
	var v *render.Emblem
	_ = v
	var _ map[render.Emblem]bool
	_ = (*string)(v)
}

func _() {
	var _ func() []render.Emblem = render.Emblems
}

func _() {
	var _ *render.Colour = new(render.Green)
	const _ = render.Green
}

func _() {
	var _ *render.Emblem = new(render.Heart)
	const _ = render.Heart
}

func _() {
	var _ func(render.Scene) map[game.Seat]string = render.Labels
}

func _() {
	var _ *render.Emblem = new(render.Moon)
	const _ = render.Moon
}

func _() {
	var v *render.Nameplate
	_ = v
	var _ *[]render.Badge = &v.Factions
	_ = render.Nameplate{Factions: v.Factions}
	var _ *string = &v.Name
	_ = render.Nameplate{Name: v.Name}
}

func _() {
	var _ func() *render.Renderer = render.New
}

func _() {
	var _ func(uint64) render.Badge = render.NthBadge
}

func _() {
	var _ *render.Colour = new(render.Orange)
	const _ = render.Orange
}

func _() {
	var _ *render.Colour = new(render.Pink)
	const _ = render.Pink
}

func _() {
	var _ *render.Colour = new(render.Purple)
	const _ = render.Purple
}

func _() {
	var _ *render.Colour = new(render.Red)
	const _ = render.Red
}

func _() {
	var v *render.Renderer
	_ = v
	var _ map[render.Renderer]bool
	var _ func(render.Scene) ([]byte, error) = v.Board
	var _ func([]render.Scene) ([]byte, error) = v.Replay
}

func _() {
	var v *render.Scene
	_ = v
	var _ *[]grid.Cell = &v.Best
	_ = render.Scene{Best: v.Best}
	var _ **game.Danger = &v.Danger
	_ = render.Scene{Danger: v.Danger}
	var _ *[]game.Event = &v.Events
	_ = render.Scene{Events: v.Events}
	var _ *game.Seat = &v.Focus
	_ = render.Scene{Focus: v.Focus}
	var _ *map[game.Seat]render.Nameplate = &v.Heroes
	_ = render.Scene{Heroes: v.Heroes}
	var _ **game.State = &v.State
	_ = render.Scene{State: v.State}
}

func _() {
	var _ *render.Emblem = new(render.Square)
	const _ = render.Square
}

func _() {
	var _ *render.Emblem = new(render.Star)
	const _ = render.Star
}

func _() {
	var _ *render.Colour = new(render.Teal)
	const _ = render.Teal
}

func _() {
	var _ *render.Emblem = new(render.Tower)
	const _ = render.Tower
}

func _() {
	var _ *render.Emblem = new(render.Triangle)
	const _ = render.Triangle
}

func _() {
	var _ *render.Colour = new(render.White)
	const _ = render.White
}

func _() {
	var _ *render.Colour = new(render.Yellow)
	const _ = render.Yellow
}

func _() {
	var _ func([]*service.Table, bool) view.Screen = view.Absence
}

func _() {
	var _ *view.Kind = new(view.AskDiscard)
	const _ = view.AskDiscard
}

func _() {
	var _ func() view.Screen = view.AskForget
}

func _() {
	var _ func(*service.Sheet) view.Screen = view.AskRetire
}

func _() {
	var _ *view.Kind = new(view.Away)
	const _ = view.Away
}

func _() {
	var _ *view.Kind = new(view.Back)
	const _ = view.Back
}

func _() {
	var _ func(service.UserID) view.Screen = view.Banned
}

func _() {
	var _ func(service.Battles, int) view.Screen = view.BattleList
}

func _() {
	var _ func([]service.Battle) []view.Suggestion = view.Battles
}

func _() {
	var _ func(*service.Table) view.Screen = view.Board
}

func _() {
	var v *view.Button
	_ = v
	var _ *view.Control = &v.Control
	_ = view.Button{Control: v.Control}
	var _ *string = &v.Label
	_ = view.Button{Label: v.Label}
	var _ *view.Tone = &v.Tone
	_ = view.Button{Tone: v.Tone}
	_ = view.Button.Emoji
	var _ func() string = (*v).Emoji
}

func _() {
	var _ *view.Kind = new(view.Cancel)
	const _ = view.Cancel
}

func _() {
	var _ func() view.Screen = view.Cancelled
}

func _() {
	var _ func([]string) view.Screen = view.CannotAttach
}

func _() {
	var _ func([]string) view.Screen = view.CannotPost
}

func _() {
	var _ func(*service.Panel, int) view.Screen = view.CellPicker
}

func _() {
	var _ func(*service.Table, game.Order) []view.Suggestion = view.Cells
}

func _() {
	var _ func([]game.Class, service.BattleID) view.Screen = view.ClassPicker
}

func _() {
	var _ func([]game.Class) []view.Suggestion = view.Classes
}

func _() {
	var _ *view.Kind = new(view.Confirm)
	const _ = view.Confirm
}

func _() {
	var _ func([]service.Belonging, service.Disposal) view.Screen = view.ConfirmDiscard
}

func _() {
	var _ *view.Kind = new(view.Consent)
	const _ = view.Consent
}

func _() {
	var _ func(*service.Table, game.HeroID, game.FactionID) view.Screen = view.Consented
}

func _() {
	var _ *view.Kind = new(view.Continue)
	const _ = view.Continue
}

func _() {
	var v *view.Control
	_ = v
	var _ *service.BattleID = &v.Battle
	_ = view.Control{Battle: v.Battle}
	var _ *uint32 = &v.Check
	_ = view.Control{Check: v.Check}
	var _ *game.FactionID = &v.Faction
	_ = view.Control{Faction: v.Faction}
	var _ *game.HeroID = &v.Hero
	_ = view.Control{Hero: v.Hero}
	var _ *bool = &v.InWords
	_ = view.Control{InWords: v.InWords}
	var _ *service.BelongingID = &v.Item
	_ = view.Control{Item: v.Item}
	var _ *view.Kind = &v.Kind
	_ = view.Control{Kind: v.Kind}
	var _ *game.Order = &v.Order
	_ = view.Control{Order: v.Order}
	var _ *int = &v.Page
	_ = view.Control{Page: v.Page}
	var _ *int = &v.Round
	_ = view.Control{Round: v.Round}
	var _ *game.Seat = &v.Seat
	_ = view.Control{Seat: v.Seat}
	var _ *string = &v.Word
	_ = view.Control{Word: v.Word}
	_ = view.Control.Draft
	var _ func() service.Draft = (*v).Draft
	_ = view.Control.Promise
	var _ func() service.Promise = (*v).Promise
	_ = view.Control.String
	var _ func() string = (*v).String
}

func _() {
	var _ func(*service.Sheet) view.Screen = view.Created
}

func _() {
	var _ *view.Kind = new(view.Discard)
	const _ = view.Discard
}

func _() {
	var _ func([]service.Belonging) view.Screen = view.Discarded
}

func _() {
	var _ func(*service.Table, []*service.Table) view.Screen = view.Ending
}

func _() {
	var _ func(*service.Table, string) view.Screen = view.Entered
}

func _() {
	var v *view.Entry
	_ = v
	var _ *bool = &v.Chosen
	_ = view.Entry{Chosen: v.Chosen}
	var _ *view.Control = &v.Control
	_ = view.Entry{Control: v.Control}
	var _ *string = &v.Detail
	_ = view.Entry{Detail: v.Detail}
	var _ *string = &v.Label
	_ = view.Entry{Label: v.Label}
}

func _() {
	var _ *view.Kind = new(view.Equip)
	const _ = view.Equip
}

func _() {
	var _ *view.Kind = new(view.EquipDrop)
	const _ = view.EquipDrop
}

func _() {
	var _ func(*service.Handled, *service.Table) view.Screen = view.Equipped
}

func _() {
	var _ *error = &view.ErrBadControl
}

func _() {
	var _ func(*service.Dossier) (view.Screen, error) = view.Export
}

func _() {
	var _ func(service.Faction) view.Screen = view.FactionDeleted
}

func _() {
	var _ func([]service.Listing, int) view.Screen = view.FactionList
}

func _() {
	var _ func(*service.Roll, int) view.Screen = view.FactionRoll
}

func _() {
	var _ func([]service.Listing, func(service.Listing) bool) []view.Suggestion = view.Factions
}

func _() {
	var _ func() view.Screen = view.Failed
}

func _() {
	var v *view.File
	_ = v
	var _ *string = &v.ContentType
	_ = view.File{ContentType: v.ContentType}
	var _ *[]byte = &v.Data
	_ = view.File{Data: v.Data}
	var _ *string = &v.Name
	_ = view.File{Name: v.Name}
}

func _() {
	var _ func([]view.Suggestion, string) []view.Suggestion = view.Fitting
}

func _() {
	var _ *view.Kind = new(view.Forget)
	const _ = view.Forget
}

func _() {
	var _ func() view.Screen = view.Forgotten
}

func _() {
	var _ func(*service.Allegiance) view.Screen = view.Founded
}

func _() {
	var _ func(*service.Handled) view.Screen = view.Given
}

func _() {
	var _ *view.Tone = new(view.Go)
	const _ = view.Go
}

func _() {
	var _ *view.Tone = new(view.Grave)
	const _ = view.Grave
}

func _() {
	var _ *view.Kind = new(view.Help)
	const _ = view.Help
}

func _() {
	var _ func(string) view.Screen = view.HelpOn
}

func _() {
	var _ func(*service.Hub) view.Screen = view.Home
}

func _() {
	var _ *view.Kind = new(view.Hub)
	const _ = view.Hub
}

func _() {
	var _ func(*service.Inspection) view.Screen = view.Inspection
}

func _() {
	var _ func(*service.Roll, service.UserID) view.Screen = view.Invited
}

func _() {
	var _ *view.Kind = new(view.Join)
	const _ = view.Join
}

func _() {
	var _ *view.Kind = new(view.JoinFaction)
	const _ = view.JoinFaction
}

func _() {
	var _ func(*service.Table) string = view.Joined
}

func _() {
	var _ func(*service.Table, service.UserID) view.Screen = view.Kicked
}

func _() {
	var v *view.Kind
	_ = v
	var _ map[view.Kind]bool
	_ = (*string)(v)
}

func _() {
	var _ func(*service.Leaderboard) view.Screen = view.Leaderboard
}

func _() {
	var _ *view.Kind = new(view.Leave)
	const _ = view.Leave
}

func _() {
	var _ *view.Kind = new(view.LeaveLobby)
	const _ = view.LeaveLobby
}

func _() {
	var _ *view.Kind = new(view.LeaveShared)
	const _ = view.LeaveShared
}

func _() {
	var _ func(*service.Table) view.Screen = view.Left
}

func _() {
	var _ *view.Kind = new(view.ListBattles)
	const _ = view.ListBattles
}

func _() {
	var _ *view.Kind = new(view.ListFactions)
	const _ = view.ListFactions
}

func _() {
	var _ *view.Kind = new(view.ListItems)
	const _ = view.ListItems
}

func _() {
	var _ *view.Tone = new(view.Main)
	const _ = view.Main
}

func _() {
	var v *view.Menu
	_ = v
	var _ *[]view.Entry = &v.Entries
	_ = view.Menu{Entries: v.Entries}
	var _ *string = &v.Placeholder
	_ = view.Menu{Placeholder: v.Placeholder}
}

func _() {
	var _ func(service.Battle) view.Screen = view.Moderated
}

func _() {
	var _ func(*service.Table) view.Screen = view.Moved
}

func _() {
	var _ func() view.Screen = view.NameTheBattle
}

func _() {
	var _ func(*service.Sheet) string = view.Named
}

func _() {
	var _ func(*service.Panel) view.Screen = view.NextPanel
}

func _() {
	var _ func(*service.Letter, []service.UserID) view.Screen = view.Notice
}

func _() {
	var _ func(*service.Letter) view.Screen = view.Nudge
}

func _() {
	var _ func(*service.Table) []view.Suggestion = view.Objects
}

func _() {
	var _ *view.Kind = new(view.OpenArena)
	const _ = view.OpenArena
}

func _() {
	var _ *view.Kind = new(view.OpenRaid)
	const _ = view.OpenRaid
}

func _() {
	var _ *view.Kind = new(view.OpenSolo)
	const _ = view.OpenSolo
}

func _() {
	var _ func(*service.Table, view.Shortfall) string = view.Opened
}

func _() {
	var _ *string = new(view.Outdated)
	type untyped string
	const _ untyped = view.Outdated
}

func _() {
	var _ func() view.Screen = view.OutsideServer
}

func _() {
	var _ func() view.Screen = view.Overloaded
}

func _() {
	var _ func() []view.Suggestion = view.Paces
}

func _() {
	var _ func(*service.Pack, int) view.Screen = view.Pack
}

func _() {
	var _ func() service.Palette = view.Palette
}

func _() {
	var _ func(*service.Panel, view.Control) view.Screen = view.Panel
}

func _() {
	var _ func(string) (view.Control, error) = view.ParseControl
}

func _() {
	var _ *view.Kind = new(view.PickCell)
	const _ = view.PickCell
}

func _() {
	var _ *view.Kind = new(view.PickClass)
	const _ = view.PickClass
}

func _() {
	var v *view.Picture
	_ = v
	var _ *[]render.Scene = &v.Replay
	_ = view.Picture{Replay: v.Replay}
	var _ *render.Scene = &v.Scene
	_ = view.Picture{Scene: v.Scene}
}

func _() {
	var _ func(*service.Table) []view.Suggestion = view.Pieces
}

func _() {
	var _ *view.Kind = new(view.Play)
	const _ = view.Play
}

func _() {
	var _ func(*service.Table) view.Screen = view.Played
}

func _() {
	var _ func(*service.Letter, []service.UserID) view.Screen = view.Post
}

func _() {
	var _ *view.Kind = new(view.Prefer)
	const _ = view.Prefer
}

func _() {
	var _ func(service.Hero) view.Screen = view.Preferences
}

func _() {
	var _ *view.Tone = new(view.Quiet)
	const _ = view.Quiet
}

func _() {
	var _ *view.Kind = new(view.Rank)
	const _ = view.Rank
}

func _() {
	var _ func() []service.Ranking = view.Rankings
}

func _() {
	var _ func(*service.Refusal, []game.Class) view.Screen = view.Refused
}

func _() {
	var _ func(string) view.Screen = view.Renamed
}

func _() {
	var _ func() view.Screen = view.Repeated
}

func _() {
	var _ func([]*service.Table) view.Screen = view.Replay
}

func _() {
	var _ *view.Kind = new(view.Retire)
	const _ = view.Retire
}

func _() {
	var _ func(service.Hero) view.Screen = view.Retired
}

func _() {
	var _ func([]service.Revival, []string) string = view.Revived
}

func _() {
	var v *view.Row
	_ = v
	var _ *[]view.Button = &v.Buttons
	_ = view.Row{Buttons: v.Buttons}
	var _ **view.Menu = &v.Menu
	_ = view.Row{Menu: v.Menu}
}

func _() {
	var _ func(*service.Pack) []view.Suggestion = view.Rubbish
}

func _() {
	var v *view.Screen
	_ = v
	var _ *string = &v.Caption
	_ = view.Screen{Caption: v.Caption}
	var _ **view.File = &v.File
	_ = view.Screen{File: v.File}
	var _ *string = &v.Footer
	_ = view.Screen{Footer: v.Footer}
	var _ **view.Picture = &v.Picture
	_ = view.Screen{Picture: v.Picture}
	var _ *[]service.UserID = &v.Ping
	_ = view.Screen{Ping: v.Ping}
	var _ *[]view.Row = &v.Rows
	_ = view.Screen{Rows: v.Rows}
	var _ *string = &v.Text
	_ = view.Screen{Text: v.Text}
	_ = view.Screen.Bare
	var _ func() view.Screen = (*v).Bare
	_ = view.Screen.Captioned
	var _ func(string) view.Screen = (*v).Captioned
	_ = view.Screen.InWords
	var _ func() view.Screen = (*v).InWords
	_ = view.Screen.Shortened
	var _ func([]string) view.Screen = (*v).Shortened
	_ = view.Screen.Under
	var _ func(string) view.Screen = (*v).Under
	_ = view.Screen.WithoutPicture
	var _ func(...string) view.Screen = (*v).WithoutPicture
}

func _() {
	var _ func(service.Rules) view.Screen = view.ServerRules
}

func _() {
	var _ func(*service.Sheet, bool) view.Screen = view.Sheet
}

func _() {
	var v *view.Shortfall
	_ = v
	var _ *[]string = &v.ForPictures
	_ = view.Shortfall{ForPictures: v.ForPictures}
	var _ *[]string = &v.ForThread
	_ = view.Shortfall{ForThread: v.ForThread}
}

func _() {
	var _ *view.Kind = new(view.ShowBoard)
	const _ = view.ShowBoard
}

func _() {
	var _ *view.Kind = new(view.ShowFaction)
	const _ = view.ShowFaction
}

func _() {
	var _ *view.Kind = new(view.ShowSheet)
	const _ = view.ShowSheet
}

func _() {
	var _ func(*service.Allegiance) view.Screen = view.SidesChanged
}

func _() {
	var _ *view.Kind = new(view.SkipTutorial)
	const _ = view.SkipTutorial
}

func _() {
	var _ func(bool) view.Screen = view.SlowDown
}

func _() {
	var _ func(*service.Table) []view.Suggestion = view.Spells
}

func _() {
	var _ func([]service.Offer) []view.Suggestion = view.Stages
}

func _() {
	var _ *view.Kind = new(view.Start)
	const _ = view.Start
}

func _() {
	var _ *string = new(view.Started)
	type untyped string
	const _ untyped = view.Started
}

func _() {
	var v *view.Suggestion
	_ = v
	var _ map[view.Suggestion]bool
	var _ *string = &v.Label
	_ = view.Suggestion{Label: v.Label}
	var _ *string = &v.Value
	_ = view.Suggestion{Value: v.Value}
}

func _() {
	var _ func(*service.Table) map[game.Seat]string = view.Tags
}

func _() {
	var _ *view.Kind = new(view.TakeTurn)
	const _ = view.TakeTurn
}

func _() {
	var _ func(*service.Table, game.Order) []view.Suggestion = view.Targets
}

func _() {
	var _ func(*service.Pack, func(service.Belonging) bool) []view.Suggestion = view.Things
}

func _() {
	var _ func(service.Battle) string = view.ThreadName
}

func _() {
	var v *view.Tone
	_ = v
	var _ map[view.Tone]bool
	_ = (*int)(v)
}

func _() {
	var _ func() []view.Suggestion = view.Topics
}

func _() {
	var _ func(error) view.Screen = view.Trouble
}

func _() {
	var _ func(service.UserID) view.Screen = view.Unbanned
}

func _() {
	var _ func(*service.Handled) view.Screen = view.Unequipped
}

func _() {
	var _ func() view.Screen = view.Unrecognised
}

func _() {
	var _ func(*service.Refusal, view.Kind) view.Screen = view.WhichBattle
}

func _() {
	var _ *view.Kind = new(view.WriteOff)
	const _ = view.WriteOff
}

func _() {
	var _ func(service.Battle) view.Screen = view.WrittenOff
}

func _() {
	var v *bot.Bot
	_ = v
	var _ func(context.Context, discord.ID) bool = v.Claim
	var _ func() discord.GatewayConfig = v.GatewayConfig
	var _ func(context.Context, *discord.Interaction, *discord.Responder) = v.Handle
	var _ func() = v.Idle
	var _ func(context.Context, []discord.ID) = v.NoteServers
	var _ func(context.Context, discord.ID, discord.ID) error = v.Register
	var _ func(context.Context, func() bool) = v.Run
	var _ func(context.Context) error = v.RunDue
}

func _() {
	var _ func() []discord.Command = bot.Commands
}

func _() {
	var v *bot.Config
	_ = v
	var _ **discord.Client = &v.Client
	_ = bot.Config{Client: v.Client}
	var _ **slog.Logger = &v.Logger
	_ = bot.Config{Logger: v.Logger}
	var _ *func(bot.Handled) = &v.Observe
	_ = bot.Config{Observe: v.Observe}
	var _ *int = &v.PlayerRate
	_ = bot.Config{PlayerRate: v.PlayerRate}
	var _ *int = &v.RenderSlots
	_ = bot.Config{RenderSlots: v.RenderSlots}
	var _ **render.Renderer = &v.Renderer
	_ = bot.Config{Renderer: v.Renderer}
	var _ *service.Retention = &v.Retention
	_ = bot.Config{Retention: v.Retention}
	var _ *int = &v.ServerRate
	_ = bot.Config{ServerRate: v.ServerRate}
	var _ **service.Service = &v.Service
	_ = bot.Config{Service: v.Service}
}

func _() {
	var _ *bot.Outcome = new(bot.Done)
	const _ = bot.Done
}

func _() {
	var _ *bot.Outcome = new(bot.Failed)
	const _ = bot.Failed
}

func _() {
	var v *bot.Handled
	_ = v
	var _ map[bot.Handled]bool
	var _ *time.Duration = &v.Elapsed
	_ = bot.Handled{Elapsed: v.Elapsed}
	var _ *bot.Outcome = &v.Outcome
	_ = bot.Handled{Outcome: v.Outcome}
	var _ *string = &v.Route
	_ = bot.Handled{Route: v.Route}
}

func _() {
	var _ *bot.Outcome = new(bot.Limited)
	const _ = bot.Limited
}

func _() {
	var _ func(bot.Config) *bot.Bot = bot.New
}

func _() {
	var v *bot.Outcome
	_ = v
	var _ map[bot.Outcome]bool
	_ = (*string)(v)
}

func _() {
	var _ *discord.Permissions = new(bot.Permissions)
	const _ = bot.Permissions
}

func _() {
	var _ *bot.Outcome = new(bot.Refused)
	const _ = bot.Refused
}

func _() {
	var _ *bot.Outcome = new(bot.Unanswered)
	const _ = bot.Unanswered
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.Administrator)
	const _ = sandbox.Administrator
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.AlreadyAcknowledged)
	const _ = sandbox.AlreadyAcknowledged
}

func _() {
	var v *sandbox.Answer
	_ = v
	var _ *time.Duration = &v.Acknowledged
	_ = sandbox.Answer{Acknowledged: v.Acknowledged}
	var _ *[]sandbox.Choice = &v.Choices
	_ = sandbox.Answer{Choices: v.Choices}
	var _ *bool = &v.Deferred
	_ = sandbox.Answer{Deferred: v.Deferred}
	var _ *sandbox.Message = &v.Message
	_ = sandbox.Answer{Message: v.Message}
	var _ *time.Duration = &v.Took
	_ = sandbox.Answer{Took: v.Took}
	var _ *bool = &v.Updated
	_ = sandbox.Answer{Updated: v.Updated}
}

func _() {
	var v *sandbox.Argument
	_ = v
	var _ map[sandbox.Argument]bool
	var _ *string = &v.Name
	_ = sandbox.Argument{Name: v.Name}
	var _ *string = &v.Value
	_ = sandbox.Argument{Value: v.Value}
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.AttachFiles)
	const _ = sandbox.AttachFiles
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.AttachmentOption)
	const _ = sandbox.AttachmentOption
}

func _() {
	var _ *sandbox.Fault = new(sandbox.BadGateway)
	const _ = sandbox.BadGateway
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.Blocked)
	const _ = sandbox.Blocked
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.BooleanOption)
	const _ = sandbox.BooleanOption
}

func _() {
	var _ *sandbox.ID = new(sandbox.BotID)
	const _ = sandbox.BotID
}

func _() {
	var _ *string = new(sandbox.BotName)
	type untyped string
	const _ untyped = sandbox.BotName
}

func _() {
	var _ *sandbox.ComponentKind = new(sandbox.Button)
	const _ = sandbox.Button
}

func _() {
	var _ *sandbox.Route = new(sandbox.Callback)
	const _ = sandbox.Callback
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.CannotDM)
	const _ = sandbox.CannotDM
}

func _() {
	var v *sandbox.Channel
	_ = v
	var _ map[sandbox.Channel]bool
	var _ *int = &v.ArchiveMinutes
	_ = sandbox.Channel{ArchiveMinutes: v.ArchiveMinutes}
	var _ *bool = &v.Archived
	_ = sandbox.Channel{Archived: v.Archived}
	var _ *sandbox.Permissions = &v.Bot
	_ = sandbox.Channel{Bot: v.Bot}
	var _ *sandbox.ID = &v.ID
	_ = sandbox.Channel{ID: v.ID}
	var _ *sandbox.ChannelKind = &v.Kind
	_ = sandbox.Channel{Kind: v.Kind}
	var _ *bool = &v.Locked
	_ = sandbox.Channel{Locked: v.Locked}
	var _ *string = &v.Name
	_ = sandbox.Channel{Name: v.Name}
	var _ *sandbox.ID = &v.Parent
	_ = sandbox.Channel{Parent: v.Parent}
	var _ *int = &v.Posts
	_ = sandbox.Channel{Posts: v.Posts}
	var _ *sandbox.ID = &v.Recipient
	_ = sandbox.Channel{Recipient: v.Recipient}
	var _ *sandbox.ID = &v.Server
	_ = sandbox.Channel{Server: v.Server}
	_ = sandbox.Channel.IsThread
	var _ func() bool = (*v).IsThread
}

func _() {
	var v *sandbox.ChannelKind
	_ = v
	var _ map[sandbox.ChannelKind]bool
	_ = (*int)(v)
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.ChannelOption)
	const _ = sandbox.ChannelOption
}

func _() {
	var v *sandbox.Chaos
	_ = v
	var _ *[]sandbox.Fault = &v.Faults
	_ = sandbox.Chaos{Faults: v.Faults}
	var _ *[]sandbox.Route = &v.Routes
	_ = sandbox.Chaos{Routes: v.Routes}
	var _ *float64 = &v.Share
	_ = sandbox.Chaos{Share: v.Share}
}

func _() {
	var v *sandbox.Choice
	_ = v
	var _ map[sandbox.Choice]bool
	var _ *string = &v.Name
	_ = sandbox.Choice{Name: v.Name}
	var _ *string = &v.Value
	_ = sandbox.Choice{Value: v.Value}
	_ = sandbox.Choice.MarshalJSON
	var _ func() ([]byte, error) = (*v).MarshalJSON
	var _ func([]byte) error = v.UnmarshalJSON
}

func _() {
	var v *sandbox.CloseCode
	_ = v
	var _ map[sandbox.CloseCode]bool
	_ = (*int)(v)
}

func _() {
	var _ func(sandbox.CloseCode) sandbox.GatewayFault = sandbox.CloseWith
}

func _() {
	var v *sandbox.Command
	_ = v
	var _ *[]sandbox.Argument = &v.Arguments
	_ = sandbox.Command{Arguments: v.Arguments}
	var _ *[]string = &v.Words
	_ = sandbox.Command{Words: v.Words}
}

func _() {
	var v *sandbox.Completion
	_ = v
	var _ *[]sandbox.Argument = &v.Arguments
	_ = sandbox.Completion{Arguments: v.Arguments}
	var _ *[]string = &v.Words
	_ = sandbox.Completion{Words: v.Words}
}

func _() {
	var v *sandbox.Component
	_ = v
	var _ *[]sandbox.Component = &v.Components
	_ = sandbox.Component{Components: v.Components}
	var _ *string = &v.CustomID
	_ = sandbox.Component{CustomID: v.CustomID}
	var _ *bool = &v.Disabled
	_ = sandbox.Component{Disabled: v.Disabled}
	var _ **sandbox.Emoji = &v.Emoji
	_ = sandbox.Component{Emoji: v.Emoji}
	var _ *sandbox.ComponentKind = &v.Kind
	_ = sandbox.Component{Kind: v.Kind}
	var _ *string = &v.Label
	_ = sandbox.Component{Label: v.Label}
	var _ **int = &v.MaxValues
	_ = sandbox.Component{MaxValues: v.MaxValues}
	var _ **int = &v.MinValues
	_ = sandbox.Component{MinValues: v.MinValues}
	var _ *int = &v.Number
	_ = sandbox.Component{Number: v.Number}
	var _ *[]sandbox.MenuOption = &v.Options
	_ = sandbox.Component{Options: v.Options}
	var _ *string = &v.Placeholder
	_ = sandbox.Component{Placeholder: v.Placeholder}
	var _ *int = &v.Style
	_ = sandbox.Component{Style: v.Style}
	var _ *string = &v.URL
	_ = sandbox.Component{URL: v.URL}
	_ = sandbox.Component.Caption
	var _ func() string = (*v).Caption
	_ = sandbox.Component.Pressable
	var _ func() bool = (*v).Pressable
}

func _() {
	var v *sandbox.ComponentKind
	_ = v
	var _ map[sandbox.ComponentKind]bool
	_ = (*int)(v)
}

func _() {
	var _ *sandbox.Route = new(sandbox.CreateMessage)
	const _ = sandbox.CreateMessage
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.CreatePrivateThreads)
	const _ = sandbox.CreatePrivateThreads
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.CreatePublicThreads)
	const _ = sandbox.CreatePublicThreads
}

func _() {
	var _ *sandbox.GatewayFault = &sandbox.Cut
}

func _() {
	var _ func(string) (string, string, error) = sandbox.CutWord
}

func _() {
	var _ *sandbox.EventKind = new(sandbox.Deferred)
	const _ = sandbox.Deferred
}

func _() {
	var v *sandbox.Definition
	_ = v
	var _ *sandbox.ID = &v.ApplicationID
	_ = sandbox.Definition{ApplicationID: v.ApplicationID}
	var _ *[]int = &v.Contexts
	_ = sandbox.Definition{Contexts: v.Contexts}
	var _ **bool = &v.DMPermission
	_ = sandbox.Definition{DMPermission: v.DMPermission}
	var _ **sandbox.Permissions = &v.DefaultPermissions
	_ = sandbox.Definition{DefaultPermissions: v.DefaultPermissions}
	var _ *string = &v.Description
	_ = sandbox.Definition{Description: v.Description}
	var _ *sandbox.ID = &v.ID
	_ = sandbox.Definition{ID: v.ID}
	var _ *[]int = &v.IntegrationTypes
	_ = sandbox.Definition{IntegrationTypes: v.IntegrationTypes}
	var _ *int = &v.Kind
	_ = sandbox.Definition{Kind: v.Kind}
	var _ *string = &v.Name
	_ = sandbox.Definition{Name: v.Name}
	var _ *[]sandbox.Option = &v.Options
	_ = sandbox.Definition{Options: v.Options}
	var _ *sandbox.ID = &v.Server
	_ = sandbox.Definition{Server: v.Server}
	var _ *sandbox.ID = &v.Version
	_ = sandbox.Definition{Version: v.Version}
}

func _() {
	var _ *sandbox.Route = new(sandbox.DeleteOriginal)
	const _ = sandbox.DeleteOriginal
}

func _() {
	var _ *sandbox.EventKind = new(sandbox.Deleted)
	const _ = sandbox.Deleted
}

func _() {
	var _ *sandbox.ChannelKind = new(sandbox.DirectMessage)
	const _ = sandbox.DirectMessage
}

func _() {
	var v *sandbox.Discord
	_ = v
	var _ func() string = v.APIURL
	var _ func(sandbox.ID) = v.Archive
	var _ func(sandbox.ID) (sandbox.Channel, bool) = v.Channel
	var _ func() = v.Close
	var _ func(sandbox.ID) []sandbox.Definition = v.Definitions
	var _ func(sandbox.ID) = v.Delete
	var _ func(sandbox.GatewayFault) bool = v.Disrupt
	var _ func(sandbox.LoginFault) = v.FailLogins
	var _ func(int, sandbox.ErrorCode, ...sandbox.Route) = v.FailNext
	var _ func(int, sandbox.Fault, ...sandbox.Route) = v.FaultNext
	var _ func(sandbox.ID, sandbox.Permissions) = v.Grant
	var _ func() = v.Heal
	var _ func() *sandbox.Server = v.Home
	var _ func(string) error = v.Load
	var _ func(sandbox.ID) = v.Lock
	var _ func() []sandbox.Login = v.Logins
	var _ func() []sandbox.Message = v.Messages
	var _ func() bool = v.Online
	var _ func(string) sandbox.Player = v.Player
	var _ func(context.Context, string) error = v.Probe
	var _ func(sandbox.ID) = v.Reopen
	var _ func() = v.RequestHeartbeat
	var _ func(sandbox.ID, sandbox.Permissions) = v.Revoke
	var _ func(string) error = v.Save
	var _ func(string) *sandbox.Server = v.Server
	var _ func(sandbox.Chaos) = v.SetChaos
	var _ func(...string) error = v.SetEndpoints
	var _ func(int) = v.SetLoginsLeft
	var _ func(float64) = v.SetRedelivery
	var _ func() sandbox.Stats = v.Stats
	var _ func(func(sandbox.Event)) func() = v.Subscribe
	var _ func() []sandbox.Violation = v.TakeViolations
	var _ func(sandbox.ID) (string, bool) = v.UserName
	var _ func() []sandbox.Violation = v.Violations
	var _ func(context.Context) error = v.WaitReady
}

func _() {
	var _ *sandbox.Fault = new(sandbox.DroppedConnection)
	const _ = sandbox.DroppedConnection
}

func _() {
	var _ *sandbox.Route = new(sandbox.EditChannel)
	const _ = sandbox.EditChannel
}

func _() {
	var _ *sandbox.Route = new(sandbox.EditMessage)
	const _ = sandbox.EditMessage
}

func _() {
	var _ *sandbox.Route = new(sandbox.EditOriginal)
	const _ = sandbox.EditOriginal
}

func _() {
	var _ *sandbox.EventKind = new(sandbox.Edited)
	const _ = sandbox.Edited
}

func _() {
	var v *sandbox.Embed
	_ = v
	var _ *sandbox.EmbedAuthor = &v.Author
	_ = sandbox.Embed{Author: v.Author}
	var _ *int = &v.Color
	_ = sandbox.Embed{Color: v.Color}
	var _ *string = &v.Description
	_ = sandbox.Embed{Description: v.Description}
	var _ *[]sandbox.EmbedField = &v.Fields
	_ = sandbox.Embed{Fields: v.Fields}
	var _ *sandbox.EmbedFooter = &v.Footer
	_ = sandbox.Embed{Footer: v.Footer}
	var _ *sandbox.EmbedImage = &v.Image
	_ = sandbox.Embed{Image: v.Image}
	var _ *sandbox.EmbedImage = &v.Thumbnail
	_ = sandbox.Embed{Thumbnail: v.Thumbnail}
	var _ *string = &v.Title
	_ = sandbox.Embed{Title: v.Title}
	var _ *string = &v.Type
	_ = sandbox.Embed{Type: v.Type}
	var _ *string = &v.URL
	_ = sandbox.Embed{URL: v.URL}
}

func _() {
	var v *sandbox.EmbedAuthor
	_ = v
	var _ map[sandbox.EmbedAuthor]bool
	var _ *string = &v.Name
	_ = sandbox.EmbedAuthor{Name: v.Name}
}

func _() {
	var v *sandbox.EmbedField
	_ = v
	var _ map[sandbox.EmbedField]bool
	var _ *bool = &v.Inline
	_ = sandbox.EmbedField{Inline: v.Inline}
	var _ *string = &v.Name
	_ = sandbox.EmbedField{Name: v.Name}
	var _ *string = &v.Value
	_ = sandbox.EmbedField{Value: v.Value}
}

func _() {
	var v *sandbox.EmbedFooter
	_ = v
	var _ map[sandbox.EmbedFooter]bool
	var _ *string = &v.Text
	_ = sandbox.EmbedFooter{Text: v.Text}
}

func _() {
	var v *sandbox.EmbedImage
	_ = v
	var _ map[sandbox.EmbedImage]bool
	var _ *string = &v.URL
	_ = sandbox.EmbedImage{URL: v.URL}
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.EmbedLinks)
	const _ = sandbox.EmbedLinks
}

func _() {
	var v *sandbox.Emoji
	_ = v
	var _ map[sandbox.Emoji]bool
	var _ *string = &v.Name
	_ = sandbox.Emoji{Name: v.Name}
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.EmptyMessage)
	const _ = sandbox.EmptyMessage
}

func _() {
	var _ *error = &sandbox.ErrOffline
}

func _() {
	var _ *error = &sandbox.ErrUnanswered
}

func _() {
	var v *sandbox.ErrorCode
	_ = v
	var _ map[sandbox.ErrorCode]bool
	_ = (*int)(v)
}

func _() {
	var v *sandbox.Event
	_ = v
	var _ *sandbox.EventKind = &v.Kind
	_ = sandbox.Event{Kind: v.Kind}
	var _ *sandbox.Message = &v.Message
	_ = sandbox.Event{Message: v.Message}
	var _ *sandbox.Channel = &v.Thread
	_ = sandbox.Event{Thread: v.Thread}
}

func _() {
	var v *sandbox.EventKind
	_ = v
	var _ map[sandbox.EventKind]bool
	_ = (*string)(v)
}

func _() {
	var v *sandbox.Exchange
	_ = v
	var _ *[]byte = &v.Reply
	_ = sandbox.Exchange{Reply: v.Reply}
	var _ *[]byte = &v.Request
	_ = sandbox.Exchange{Request: v.Request}
	var _ *sandbox.Route = &v.Route
	_ = sandbox.Exchange{Route: v.Route}
	var _ *int = &v.Status
	_ = sandbox.Exchange{Status: v.Status}
}

func _() {
	var v *sandbox.Fault
	_ = v
	var _ map[sandbox.Fault]bool
	_ = (*string)(v)
}

func _() {
	var v *sandbox.File
	_ = v
	var _ *string = &v.Alt
	_ = sandbox.File{Alt: v.Alt}
	var _ *[]byte = &v.Data
	_ = sandbox.File{Data: v.Data}
	var _ *sandbox.ID = &v.ID
	_ = sandbox.File{ID: v.ID}
	var _ *string = &v.Name
	_ = sandbox.File{Name: v.Name}
	var _ *int = &v.Size
	_ = sandbox.File{Size: v.Size}
	_ = sandbox.File.IsImage
	var _ func() bool = (*v).IsImage
}

func _() {
	var _ *sandbox.Route = new(sandbox.Followup)
	const _ = sandbox.Followup
}

func _() {
	var v *sandbox.GatewayFault
	_ = v
	var _ map[sandbox.GatewayFault]bool
}

func _() {
	var _ *sandbox.ID = new(sandbox.GeneralID)
	const _ = sandbox.GeneralID
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetApplication)
	const _ = sandbox.GetApplication
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetBotGateway)
	const _ = sandbox.GetBotGateway
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetChannel)
	const _ = sandbox.GetChannel
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetCommands)
	const _ = sandbox.GetCommands
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetGateway)
	const _ = sandbox.GetGateway
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetOAuthApplication)
	const _ = sandbox.GetOAuthApplication
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetOriginal)
	const _ = sandbox.GetOriginal
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetSelf)
	const _ = sandbox.GetSelf
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetServerCommands)
	const _ = sandbox.GetServerCommands
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetServers)
	const _ = sandbox.GetServers
}

func _() {
	var _ *sandbox.Route = new(sandbox.GetThreads)
	const _ = sandbox.GetThreads
}

func _() {
	var _ *sandbox.Fault = new(sandbox.GloballyLimited)
	const _ = sandbox.GloballyLimited
}

func _() {
	var _ *sandbox.ID = new(sandbox.HomeID)
	const _ = sandbox.HomeID
}

func _() {
	var _ *string = new(sandbox.HomeName)
	type untyped string
	const _ untyped = sandbox.HomeName
}

func _() {
	var v *sandbox.ID
	_ = v
	var _ map[sandbox.ID]bool
	_ = (*uint64)(v)
	_ = sandbox.ID.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = sandbox.ID.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalJSON
}

func _() {
	var v *sandbox.Input
	_ = v
	var _ map[sandbox.Input]bool
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.IntegerOption)
	const _ = sandbox.IntegerOption
}

func _() {
	var v *sandbox.Interaction
	_ = v
	var _ func() sandbox.ID = v.ID
	var _ func() []byte = v.Payload
	var _ func() error = v.Repeat
	var _ func() bool = v.Thinking
	var _ func(context.Context) (sandbox.Answer, error) = v.Wait
	var _ func(context.Context) (sandbox.Answer, error) = v.WaitAcknowledged
}

func _() {
	var _ *string = new(sandbox.InteractionTokenPrefix)
	type untyped string
	const _ untyped = sandbox.InteractionTokenPrefix
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.InvalidFormBody)
	const _ = sandbox.InvalidFormBody
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.InvalidJSON)
	const _ = sandbox.InvalidJSON
}

func _() {
	var _ *sandbox.GatewayFault = &sandbox.InvalidSession
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.InvalidWebhookToken)
	const _ = sandbox.InvalidWebhookToken
}

func _() {
	var v *sandbox.Login
	_ = v
	var _ map[sandbox.Login]bool
	var _ *time.Time = &v.At
	_ = sandbox.Login{At: v.At}
	var _ *bool = &v.Resume
	_ = sandbox.Login{Resume: v.Resume}
}

func _() {
	var v *sandbox.LoginFault
	_ = v
	var _ map[sandbox.LoginFault]bool
	var _ *bool = &v.BeforeHello
	_ = sandbox.LoginFault{BeforeHello: v.BeforeHello}
	var _ *sandbox.GatewayFault = &v.Fault
	_ = sandbox.LoginFault{Fault: v.Fault}
	var _ *int = &v.Times
	_ = sandbox.LoginFault{Times: v.Times}
}

func _() {
	var _ *sandbox.Fault = new(sandbox.LongLimited)
	const _ = sandbox.LongLimited
}

func _() {
	var _ *sandbox.Fault = new(sandbox.LostReply)
	const _ = sandbox.LostReply
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.ManageServer)
	const _ = sandbox.ManageServer
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.ManageThreads)
	const _ = sandbox.ManageThreads
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.MentionableOption)
	const _ = sandbox.MentionableOption
}

func _() {
	var _ *sandbox.ComponentKind = new(sandbox.Menu)
	const _ = sandbox.Menu
}

func _() {
	var v *sandbox.MenuOption
	_ = v
	var _ map[sandbox.MenuOption]bool
	var _ *bool = &v.Default
	_ = sandbox.MenuOption{Default: v.Default}
	var _ *string = &v.Description
	_ = sandbox.MenuOption{Description: v.Description}
	var _ **sandbox.Emoji = &v.Emoji
	_ = sandbox.MenuOption{Emoji: v.Emoji}
	var _ *string = &v.Label
	_ = sandbox.MenuOption{Label: v.Label}
	var _ *string = &v.Value
	_ = sandbox.MenuOption{Value: v.Value}
}

func _() {
	var v *sandbox.Message
	_ = v
	var _ *sandbox.ID = &v.Channel
	_ = sandbox.Message{Channel: v.Channel}
	var _ *string = &v.Command
	_ = sandbox.Message{Command: v.Command}
	var _ *string = &v.Content
	_ = sandbox.Message{Content: v.Content}
	var _ *bool = &v.Direct
	_ = sandbox.Message{Direct: v.Direct}
	var _ *bool = &v.Edited
	_ = sandbox.Message{Edited: v.Edited}
	var _ *[]sandbox.Embed = &v.Embeds
	_ = sandbox.Message{Embeds: v.Embeds}
	var _ *[]sandbox.File = &v.Files
	_ = sandbox.Message{Files: v.Files}
	var _ *sandbox.ID = &v.ID
	_ = sandbox.Message{ID: v.ID}
	var _ *bool = &v.Loading
	_ = sandbox.Message{Loading: v.Loading}
	var _ *[]string = &v.Pings
	_ = sandbox.Message{Pings: v.Pings}
	var _ *bool = &v.Private
	_ = sandbox.Message{Private: v.Private}
	var _ *[]sandbox.Component = &v.Rows
	_ = sandbox.Message{Rows: v.Rows}
	var _ *time.Time = &v.Sent
	_ = sandbox.Message{Sent: v.Sent}
	var _ *bool = &v.Silent
	_ = sandbox.Message{Silent: v.Silent}
	var _ *string = &v.To
	_ = sandbox.Message{To: v.To}
	var _ *int = &v.Version
	_ = sandbox.Message{Version: v.Version}
	_ = sandbox.Message.Button
	var _ func(string) (sandbox.Component, bool) = (*v).Button
	_ = sandbox.Message.Buttons
	var _ func() []sandbox.Component = (*v).Buttons
	_ = sandbox.Message.Menu
	var _ func(string) (sandbox.Component, bool) = (*v).Menu
	_ = sandbox.Message.Menus
	var _ func() []sandbox.Component = (*v).Menus
	_ = sandbox.Message.Text
	var _ func() string = (*v).Text
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.MissingAccess)
	const _ = sandbox.MissingAccess
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.MissingPermissions)
	const _ = sandbox.MissingPermissions
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.NoSharedServer)
	const _ = sandbox.NoSharedServer
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.NumberOption)
	const _ = sandbox.NumberOption
}

func _() {
	var _ *sandbox.Route = new(sandbox.OpenDM)
	const _ = sandbox.OpenDM
}

func _() {
	var v *sandbox.Option
	_ = v
	var _ *bool = &v.Autocomplete
	_ = sandbox.Option{Autocomplete: v.Autocomplete}
	var _ *[]sandbox.ChannelKind = &v.ChannelKinds
	_ = sandbox.Option{ChannelKinds: v.ChannelKinds}
	var _ *[]sandbox.Choice = &v.Choices
	_ = sandbox.Option{Choices: v.Choices}
	var _ *string = &v.Description
	_ = sandbox.Option{Description: v.Description}
	var _ *sandbox.OptionKind = &v.Kind
	_ = sandbox.Option{Kind: v.Kind}
	var _ **int = &v.MaxLength
	_ = sandbox.Option{MaxLength: v.MaxLength}
	var _ **float64 = &v.MaxValue
	_ = sandbox.Option{MaxValue: v.MaxValue}
	var _ **int = &v.MinLength
	_ = sandbox.Option{MinLength: v.MinLength}
	var _ **float64 = &v.MinValue
	_ = sandbox.Option{MinValue: v.MinValue}
	var _ *string = &v.Name
	_ = sandbox.Option{Name: v.Name}
	var _ *[]sandbox.Option = &v.Options
	_ = sandbox.Option{Options: v.Options}
	var _ *bool = &v.Required
	_ = sandbox.Option{Required: v.Required}
	_ = sandbox.Option.String
	var _ func() string = (*v).String
}

func _() {
	var v *sandbox.OptionKind
	_ = v
	var _ map[sandbox.OptionKind]bool
	_ = (*int)(v)
}

func _() {
	var v *sandbox.Options
	_ = v
	var _ *time.Duration = &v.AckWindow
	_ = sandbox.Options{AckWindow: v.AckWindow}
	var _ *time.Duration = &v.Heartbeat
	_ = sandbox.Options{Heartbeat: v.Heartbeat}
	var _ *int = &v.History
	_ = sandbox.Options{History: v.History}
	var _ *time.Duration = &v.LoginGap
	_ = sandbox.Options{LoginGap: v.LoginGap}
	var _ *bool = &v.NoHistory
	_ = sandbox.Options{NoHistory: v.NoHistory}
	var _ *bool = &v.NoLoginGap
	_ = sandbox.Options{NoLoginGap: v.NoLoginGap}
	var _ *bool = &v.NoRateLimits
	_ = sandbox.Options{NoRateLimits: v.NoRateLimits}
	var _ *func() time.Time = &v.Now
	_ = sandbox.Options{Now: v.Now}
	var _ *func(sandbox.Exchange) = &v.Observe
	_ = sandbox.Options{Observe: v.Observe}
	var _ *uint64 = &v.Seed
	_ = sandbox.Options{Seed: v.Seed}
	var _ *time.Duration = &v.TokenLife
	_ = sandbox.Options{TokenLife: v.TokenLife}
}

func _() {
	var _ func(string) (sandbox.Command, error) = sandbox.ParseCommand
}

func _() {
	var _ func(string) sandbox.ID = sandbox.ParseID
}

func _() {
	var _ func(string) (sandbox.Permissions, bool) = sandbox.ParsePermission
}

func _() {
	var v *sandbox.Permissions
	_ = v
	var _ map[sandbox.Permissions]bool
	_ = (*uint64)(v)
	_ = sandbox.Permissions.Has
	var _ func(sandbox.Permissions) bool = (*v).Has
	_ = sandbox.Permissions.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	var _ func([]byte) error = v.UnmarshalJSON
}

func _() {
	var v *sandbox.Player
	_ = v
	var _ map[sandbox.Player]bool
	_ = sandbox.Player.AcceptDMs
	var _ func(bool) = (*v).AcceptDMs
	_ = sandbox.Player.Channel
	var _ func() sandbox.ID = (*v).Channel
	_ = sandbox.Player.Channels
	var _ func() []sandbox.Channel = (*v).Channels
	_ = sandbox.Player.Click
	var _ func(context.Context, sandbox.Message, string) (sandbox.Answer, error) = (*v).Click
	_ = sandbox.Player.Commands
	var _ func() []sandbox.Definition = (*v).Commands
	_ = sandbox.Player.Complete
	var _ func(context.Context, string) ([]sandbox.Choice, error) = (*v).Complete
	_ = sandbox.Player.Do
	var _ func(context.Context, sandbox.Input) (sandbox.Answer, error) = (*v).Do
	_ = sandbox.Player.ID
	var _ func() sandbox.ID = (*v).ID
	_ = sandbox.Player.In
	var _ func(sandbox.ID) sandbox.Player = (*v).In
	_ = sandbox.Player.InDM
	var _ func() sandbox.Player = (*v).InDM
	_ = sandbox.Player.Messages
	var _ func() []sandbox.Message = (*v).Messages
	_ = sandbox.Player.Name
	var _ func() string = (*v).Name
	_ = sandbox.Player.Newest
	var _ func(func(sandbox.Message) bool) (sandbox.Message, bool) = (*v).Newest
	_ = sandbox.Player.Run
	var _ func(context.Context, string) (sandbox.Answer, error) = (*v).Run
	_ = sandbox.Player.Select
	var _ func(context.Context, sandbox.Message, string, string) (sandbox.Answer, error) = (*v).Select
	_ = sandbox.Player.Send
	var _ func(sandbox.Input) (*sandbox.Interaction, error) = (*v).Send
	_ = sandbox.Player.Unchecked
	var _ func() sandbox.Player = (*v).Unchecked
}

func _() {
	var _ *sandbox.EventKind = new(sandbox.Posted)
	const _ = sandbox.Posted
}

func _() {
	var v *sandbox.Press
	_ = v
	var _ *sandbox.Component = &v.Component
	_ = sandbox.Press{Component: v.Component}
	var _ *sandbox.Message = &v.Message
	_ = sandbox.Press{Message: v.Message}
	var _ *[]string = &v.Values
	_ = sandbox.Press{Values: v.Values}
}

func _() {
	var _ *sandbox.ChannelKind = new(sandbox.PrivateThread)
	const _ = sandbox.PrivateThread
}

func _() {
	var _ *sandbox.Fault = new(sandbox.ProxyLimited)
	const _ = sandbox.ProxyLimited
}

func _() {
	var _ func() string = sandbox.PublicKey
}

func _() {
	var _ *sandbox.ChannelKind = new(sandbox.PublicThread)
	const _ = sandbox.PublicThread
}

func _() {
	var _ *sandbox.Route = new(sandbox.PutCommands)
	const _ = sandbox.PutCommands
}

func _() {
	var _ *sandbox.Route = new(sandbox.PutServerCommands)
	const _ = sandbox.PutServerCommands
}

func _() {
	var _ *sandbox.Fault = new(sandbox.RateLimited)
	const _ = sandbox.RateLimited
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.ReadMessageHistory)
	const _ = sandbox.ReadMessageHistory
}

func _() {
	var _ *sandbox.GatewayFault = &sandbox.Reconnect
}

func _() {
	var v *sandbox.Refusal
	_ = v
	var _ map[sandbox.Refusal]bool
	var _ *string = &v.Reason
	_ = sandbox.Refusal{Reason: v.Reason}
	var _ func() string = v.Error
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.ReplyNeedsHistory)
	const _ = sandbox.ReplyNeedsHistory
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.RequestTooLarge)
	const _ = sandbox.RequestTooLarge
}

func _() {
	var _ *sandbox.GatewayFault = &sandbox.ResumableSession
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.RoleOption)
	const _ = sandbox.RoleOption
}

func _() {
	var v *sandbox.Route
	_ = v
	var _ map[sandbox.Route]bool
	_ = (*string)(v)
}

func _() {
	var _ *sandbox.ComponentKind = new(sandbox.Row)
	const _ = sandbox.Row
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.SendMessages)
	const _ = sandbox.SendMessages
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.SendMessagesInThreads)
	const _ = sandbox.SendMessagesInThreads
}

func _() {
	var v *sandbox.Server
	_ = v
	var _ func() = v.AddBot
	var _ func(string) sandbox.ID = v.Channel
	var _ func() sandbox.ID = v.General
	var _ func() sandbox.ID = v.ID
	var _ func(string) = v.Leave
	var _ func() = v.Outage
	var _ func(string, string, bool) = v.Override
	var _ func(string) sandbox.Player = v.Player
	var _ func() []string = v.Players
	var _ func(string, sandbox.Permissions) = v.Promote
	var _ func() = v.RemoveBot
}

func _() {
	var _ *sandbox.Fault = new(sandbox.ServerError)
	const _ = sandbox.ServerError
}

func _() {
	var _ func(http.Header, time.Time, []byte) = sandbox.Sign
}

func _() {
	var _ *sandbox.GatewayFault = &sandbox.Silence
}

func _() {
	var _ func(sandbox.Options) (*sandbox.Discord, error) = sandbox.Start
}

func _() {
	var _ *sandbox.Route = new(sandbox.StartThread)
	const _ = sandbox.StartThread
}

func _() {
	var v *sandbox.Stats
	_ = v
	var _ map[sandbox.Stats]bool
	var _ *int = &v.Injected
	_ = sandbox.Stats{Injected: v.Injected}
	var _ *int = &v.RateLimited
	_ = sandbox.Stats{RateLimited: v.RateLimited}
	var _ *int = &v.Refused
	_ = sandbox.Stats{Refused: v.Refused}
	var _ *int = &v.Requests
	_ = sandbox.Stats{Requests: v.Requests}
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.StringOption)
	const _ = sandbox.StringOption
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.Subcommand)
	const _ = sandbox.Subcommand
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.SubcommandGroup)
	const _ = sandbox.SubcommandGroup
}

func _() {
	var _ *sandbox.ChannelKind = new(sandbox.TextChannel)
	const _ = sandbox.TextChannel
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.ThreadArchived)
	const _ = sandbox.ThreadArchived
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.ThreadLocked)
	const _ = sandbox.ThreadLocked
}

func _() {
	var _ *sandbox.EventKind = new(sandbox.ThreadStarted)
	const _ = sandbox.ThreadStarted
}

func _() {
	var _ *string = new(sandbox.Token)
	type untyped string
	const _ untyped = sandbox.Token
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.TooManyAttachments)
	const _ = sandbox.TooManyAttachments
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.TooManyCommands)
	const _ = sandbox.TooManyCommands
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.TooManyCreates)
	const _ = sandbox.TooManyCreates
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.UnknownChannel)
	const _ = sandbox.UnknownChannel
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.UnknownInteraction)
	const _ = sandbox.UnknownInteraction
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.UnknownMessage)
	const _ = sandbox.UnknownMessage
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.UnknownServer)
	const _ = sandbox.UnknownServer
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.UnknownUser)
	const _ = sandbox.UnknownUser
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.UnknownWebhook)
	const _ = sandbox.UnknownWebhook
}

func _() {
	var _ func(string) sandbox.ID = sandbox.UserID
}

func _() {
	var _ *sandbox.OptionKind = new(sandbox.UserOption)
	const _ = sandbox.UserOption
}

func _() {
	var _ *sandbox.Permissions = new(sandbox.ViewChannel)
	const _ = sandbox.ViewChannel
}

func _() {
	var v *sandbox.Violation
	_ = v
	var _ map[sandbox.Violation]bool
	var _ *string = &v.Reason
	_ = sandbox.Violation{Reason: v.Reason}
	var _ *string = &v.Where
	_ = sandbox.Violation{Where: v.Where}
	_ = sandbox.Violation.String
	var _ func() string = (*v).String
}

func _() {
	var _ *sandbox.ErrorCode = new(sandbox.WrongChannelKind)
	const _ = sandbox.WrongChannelKind
}

func _() {
	var v *local.Bot
	_ = v
	var _ map[local.Bot]bool
	var _ **local.Clock = &v.Clock
	_ = local.Bot{Clock: v.Clock}
	_ = local.Bot.Advance
	var _ func(time.Duration) = (*v).Advance
	_ = local.Bot.Now
	var _ func() time.Time = (*v).Now
	var _ func(context.Context) (time.Time, bool, error) = v.NextDue
	var _ func(context.Context) error = v.Settle
	var _ func(context.Context) error = v.Start
	var _ func(context.Context) error = v.Stop
}

func _() {
	var v *local.Clock
	_ = v
	var _ map[local.Clock]bool
	var _ func(time.Duration) = v.Advance
	var _ func() time.Time = v.Now
}

func _() {
	var _ *time.Time = &local.Epoch
}

func _() {
	var _ func(*sandbox.Discord, *local.Clock, local.Options) *local.Bot = local.New
}

func _() {
	var v *local.Options
	_ = v
	var _ map[local.Options]bool
	var _ **content.Library = &v.Content
	_ = local.Options{Content: v.Content}
	var _ *string = &v.Database
	_ = local.Options{Database: v.Database}
	var _ **slog.Logger = &v.Logger
	_ = local.Options{Logger: v.Logger}
	var _ *int = &v.OpenBattles
	_ = local.Options{OpenBattles: v.OpenBattles}
	var _ *service.Retention = &v.Retention
	_ = local.Options{Retention: v.Retention}
	var _ **uint64 = &v.Seed
	_ = local.Options{Seed: v.Seed}
}

func _() {
	var v *script.Bot
	_ = v
	var _ map[script.Bot]bool
	*v = (interface {
		Start(ctx context.Context) error
		Stop(ctx context.Context) error
		script.Clock
	})(nil)
	_ = script.Bot.Advance
	var _ func(time.Duration) = (*v).Advance
	_ = script.Bot.NextDue
	var _ func(context.Context) (time.Time, bool, error) = (*v).NextDue
	_ = script.Bot.Now
	var _ func() time.Time = (*v).Now
	_ = script.Bot.Settle
	var _ func(context.Context) error = (*v).Settle
	_ = script.Bot.Start
	var _ func(context.Context) error = (*v).Start
	_ = script.Bot.Stop
	var _ func(context.Context) error = (*v).Stop
}

func _() {
	var v *script.BreachError
	_ = v
	var _ *int = &v.Line
	_ = script.BreachError{Line: v.Line}
	var _ *error = &v.Unanswered
	_ = script.BreachError{Unanswered: v.Unanswered}
	var _ *[]sandbox.Violation = &v.Violations
	_ = script.BreachError{Violations: v.Violations}
	var _ func() string = v.Error
	var _ func() error = v.Unwrap
}

func _() {
	var v *script.Choice
	_ = v
	var _ map[script.Choice]bool
	var _ *string = &v.Name
	_ = script.Choice{Name: v.Name}
	var _ *string = &v.Value
	_ = script.Choice{Value: v.Value}
}

func _() {
	var v *script.Clock
	_ = v
	var _ map[script.Clock]bool
	*v = (interface {
		Advance(d time.Duration)
		NextDue(ctx context.Context) (time.Time, bool, error)
		Now() time.Time
		Settle(ctx context.Context) error
	})(nil)
	_ = script.Clock.Advance
	var _ func(time.Duration) = (*v).Advance
	_ = script.Clock.NextDue
	var _ func(context.Context) (time.Time, bool, error) = (*v).NextDue
	_ = script.Clock.Now
	var _ func() time.Time = (*v).Now
	_ = script.Clock.Settle
	var _ func(context.Context) error = (*v).Settle
}

func _() {
	var v *script.Format
	_ = v
	var _ map[script.Format]bool
	*v = (interface {
		Write(line int, text string, outputs []script.Output, wrong error) error
	})(nil)
	_ = script.Format.Write
	var _ func(int, string, []script.Output, error) error = (*v).Write
}

func _() {
	var _ func(io.Writer) script.Format = script.JSON
}

func _() {
	var v *script.LineError
	_ = v
	var _ map[script.LineError]bool
	var _ *error = &v.Err
	_ = script.LineError{Err: v.Err}
	var _ *int = &v.Line
	_ = script.LineError{Line: v.Line}
	var _ func() string = v.Error
	var _ func() error = v.Unwrap
}

func _() {
	var v *script.Options
	_ = v
	var _ map[script.Options]bool
	var _ *string = &v.Dir
	_ = script.Options{Dir: v.Dir}
	var _ *bool = &v.KeepGoing
	_ = script.Options{KeepGoing: v.KeepGoing}
}

func _() {
	var v *script.Output
	_ = v
	var _ *string = &v.Alt
	_ = script.Output{Alt: v.Alt}
	var _ *[]string = &v.Buttons
	_ = script.Output{Buttons: v.Buttons}
	var _ *string = &v.Channel
	_ = script.Output{Channel: v.Channel}
	var _ *[]script.Choice = &v.Choices
	_ = script.Output{Choices: v.Choices}
	var _ *string = &v.File
	_ = script.Output{File: v.File}
	var _ *string = &v.Image
	_ = script.Output{Image: v.Image}
	var _ *int = &v.Line
	_ = script.Output{Line: v.Line}
	var _ *map[string][]string = &v.Menus
	_ = script.Output{Menus: v.Menus}
	var _ *sandbox.Message = &v.Message
	_ = script.Output{Message: v.Message}
	var _ *[]string = &v.Pings
	_ = script.Output{Pings: v.Pings}
	var _ *bool = &v.Private
	_ = script.Output{Private: v.Private}
	var _ *bool = &v.Refused
	_ = script.Output{Refused: v.Refused}
	var _ *string = &v.Text
	_ = script.Output{Text: v.Text}
	var _ *string = &v.To
	_ = script.Output{To: v.To}
}

func _() {
	var v *script.Runner
	_ = v
	var _ func(context.Context) error = v.Close
	var _ func(context.Context, string) ([]script.Output, error) = v.Line
	var _ func(context.Context, io.Reader, script.Format) error = v.Play
	var _ func(string) sandbox.Player = v.Player
}

func _() {
	var _ func(context.Context, *sandbox.Discord, script.Bot, script.Options) (*script.Runner, error) = script.Start
}

func _() {
	var _ func(io.Writer) script.Format = script.Text
}

func _() {
	var _ func(context.Context, script.Clock, time.Duration) error = script.Wait
}

func _() {
	var _ func(*sandbox.Discord, script.Clock, web.Options) http.Handler = web.New
}

func _() {
	var v *web.Options
	_ = v
	var _ *[]string = &v.Hosts
	_ = web.Options{Hosts: v.Hosts}
	var _ *string = &v.SaveTo
	_ = web.Options{SaveTo: v.SaveTo}
}

func _() {
	var v *config.Backup
	_ = v
	var _ map[config.Backup]bool
	var _ *string = &v.Dir
	_ = config.Backup{Dir: v.Dir}
	var _ *int = &v.Keep
	_ = config.Backup{Keep: v.Keep}
}

func _() {
	var v *config.Config
	_ = v
	var _ *config.Backup = &v.Backup
	_ = config.Config{Backup: v.Backup}
	var _ *string = &v.ContentDir
	_ = config.Config{ContentDir: v.ContentDir}
	var _ *config.Location = &v.DB
	_ = config.Config{DB: v.DB}
	var _ *config.Discord = &v.Discord
	_ = config.Config{Discord: v.Discord}
	var _ *config.Limits = &v.Limits
	_ = config.Config{Limits: v.Limits}
	var _ *config.Log = &v.Log
	_ = config.Config{Log: v.Log}
	var _ *config.Monitor = &v.Monitor
	_ = config.Config{Monitor: v.Monitor}
	var _ *config.Retention = &v.Retention
	_ = config.Config{Retention: v.Retention}
	var _ *[]string = &v.Warnings
	_ = config.Config{Warnings: v.Warnings}
	var _ func() []config.Setting = v.Settings
}

func _() {
	var _ func() *config.Config = config.Default
}

func _() {
	var v *config.Discord
	_ = v
	var _ *config.Location = &v.APIURL
	_ = config.Discord{APIURL: v.APIURL}
	var _ *config.ID = &v.GuildID
	_ = config.Discord{GuildID: v.GuildID}
	var _ *string = &v.Listen
	_ = config.Discord{Listen: v.Listen}
	var _ *config.PublicKey = &v.PublicKey
	_ = config.Discord{PublicKey: v.PublicKey}
	var _ *int = &v.RequestsPerSecond
	_ = config.Discord{RequestsPerSecond: v.RequestsPerSecond}
	var _ *config.Secret = &v.Token
	_ = config.Discord{Token: v.Token}
	var _ *config.Transport = &v.Transport
	_ = config.Discord{Transport: v.Transport}
}

func _() {
	var v *config.Duration
	_ = v
	var _ map[config.Duration]bool
	_ = (*int64)(v)
	_ = config.Duration.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var v *config.Format
	_ = v
	var _ map[config.Format]bool
	_ = (*string)(v)
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var _ *config.Transport = new(config.Gateway)
	const _ = config.Gateway
}

func _() {
	var _ *config.Transport = new(config.HTTP)
	const _ = config.HTTP
}

func _() {
	var v *config.ID
	_ = v
	var _ map[config.ID]bool
	_ = (*int64)(v)
	_ = config.ID.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var _ *config.Format = new(config.JSON)
	const _ = config.JSON
}

func _() {
	var v *config.Level
	_ = v
	var _ map[config.Level]bool
	_ = (*int)(v)
	_ = config.Level.Level
	var _ func() slog.Level = (*v).Level
	_ = config.Level.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var v *config.Limits
	_ = v
	var _ map[config.Limits]bool
	var _ *int = &v.CommandsPerMinute
	_ = config.Limits{CommandsPerMinute: v.CommandsPerMinute}
	var _ *int = &v.CommandsPerMinutePerServer
	_ = config.Limits{CommandsPerMinutePerServer: v.CommandsPerMinutePerServer}
	var _ *int = &v.OpenBattles
	_ = config.Limits{OpenBattles: v.OpenBattles}
	var _ *int = &v.RenderSlots
	_ = config.Limits{RenderSlots: v.RenderSlots}
}

func _() {
	var _ func(config.Sources) (*config.Config, error) = config.Load
}

func _() {
	var v *config.Location
	_ = v
	var _ map[config.Location]bool
	_ = config.Location.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = config.Location.Reveal
	var _ func() string = (*v).Reveal
	_ = config.Location.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var v *config.Log
	_ = v
	var _ map[config.Log]bool
	var _ *config.Format = &v.Format
	_ = config.Log{Format: v.Format}
	var _ *config.Level = &v.Level
	_ = config.Log{Level: v.Level}
}

func _() {
	var v *config.Monitor
	_ = v
	var _ map[config.Monitor]bool
	var _ *string = &v.Listen
	_ = config.Monitor{Listen: v.Listen}
}

func _() {
	var _ func(string) config.Location = config.NewLocation
}

func _() {
	var v *config.PublicKey
	_ = v
	_ = (*[]byte)(v)
	_ = config.PublicKey.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var v *config.Retention
	_ = v
	var _ map[config.Retention]bool
	var _ *config.Duration = &v.RemovedServers
	_ = config.Retention{RemovedServers: v.RemovedServers}
	var _ *config.Duration = &v.TurnLogs
	_ = config.Retention{TurnLogs: v.TurnLogs}
}

func _() {
	var v *config.Secret
	_ = v
	var _ map[config.Secret]bool
	_ = config.Secret.MarshalText
	var _ func() ([]byte, error) = (*v).MarshalText
	_ = config.Secret.Reveal
	var _ func() string = (*v).Reveal
	_ = config.Secret.String
	var _ func() string = (*v).String
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var v *config.Setting
	_ = v
	var _ map[config.Setting]bool
	var _ *string = &v.Key
	_ = config.Setting{Key: v.Key}
	var _ *string = &v.Source
	_ = config.Setting{Source: v.Source}
	var _ *string = &v.Value
	_ = config.Setting{Value: v.Value}
}

func _() {
	var v *config.Sources
	_ = v
	var _ *string = &v.DB
	_ = config.Sources{DB: v.DB}
	var _ *[]string = &v.Environ
	_ = config.Sources{Environ: v.Environ}
	var _ *string = &v.File
	_ = config.Sources{File: v.File}
}

func _() {
	var _ *config.Format = new(config.Text)
	const _ = config.Text
}

func _() {
	var v *config.Transport
	_ = v
	var _ map[config.Transport]bool
	_ = (*string)(v)
	var _ func([]byte) error = v.UnmarshalText
}

func _() {
	var v *monitor.Metrics
	_ = v
	var _ map[monitor.Metrics]bool
	var _ func(discord.Attempt) = v.Attempted
	var _ func(bot.Handled) = v.Handled
}

func _() {
	var _ func(string) *monitor.Metrics = monitor.NewMetrics
}

func _() {
	var _ func(context.Context, net.Listener, *monitor.Metrics, monitor.Subject) error = monitor.Serve
}

func _() {
	var v *monitor.Subject
	_ = v
	var _ *func() bool = &v.Connected
	_ = monitor.Subject{Connected: v.Connected}
	var _ **db.DB = &v.DB
	_ = monitor.Subject{DB: v.DB}
	var _ *time.Time = &v.Started
	_ = monitor.Subject{Started: v.Started}
}

func _() {
	var _ *sim.Policy = new(sim.AttackOnly)
	const _ = sim.AttackOnly
}

func _() {
	var _ func(context.Context, *game.Setup, game.Hero, game.Hero, int, uint64) (float64, error) = sim.Duels
}

func _() {
	var v *sim.Policy
	_ = v
	var _ map[sim.Policy]bool
	_ = (*string)(v)
}

func _() {
	var _ *sim.Policy = new(sim.Random)
	const _ = sim.Random
}

func _() {
	var v *sim.Report
	_ = v
	var _ *map[game.ClassID]map[game.Verb]float64 = &v.ActionShare
	_ = sim.Report{ActionShare: v.ActionShare}
	var _ *map[game.ClassID]float64 = &v.AttackShare
	_ = sim.Report{AttackShare: v.AttackShare}
	var _ *int = &v.AttacksOnImmune
	_ = sim.Report{AttacksOnImmune: v.AttacksOnImmune}
	var _ *map[game.ClassID]float64 = &v.FirstDeathShare
	_ = sim.Report{FirstDeathShare: v.FirstDeathShare}
	var _ *int = &v.MedianRounds
	_ = sim.Report{MedianRounds: v.MedianRounds}
	var _ *float64 = &v.WinRate
	_ = sim.Report{WinRate: v.WinRate}
}

func _() {
	var v *sim.Row
	_ = v
	var _ *map[game.ClassID]map[game.Verb]float64 = &v.ActionShare
	var _ *map[game.ClassID]float64 = &v.AttackShare
	var _ *int = &v.AttacksOnImmune
	var _ *map[game.ClassID]float64 = &v.FirstDeathShare
	var _ *int = &v.MedianRounds
	var _ *sim.Report = &v.Report
	_ = sim.Row{Report: v.Report}
	var _ *game.Stage = &v.Stage
	_ = sim.Row{Stage: v.Stage}
	var _ *float64 = &v.WinRate
	_ = sim.Row.MarshalJSON
	var _ func() ([]byte, error) = (*v).MarshalJSON
	_ = sim.Row.WriteDetail
	var _ func(io.Writer) error = (*v).WriteDetail
}

func _() {
	var _ *sim.Policy = new(sim.Tactical)
	const _ = sim.Tactical
}

func _() {
	var v *sim.Trial
	_ = v
	var _ *int = &v.Battles
	_ = sim.Trial{Battles: v.Battles}
	var _ *[]game.ClassID = &v.Party
	_ = sim.Trial{Party: v.Party}
	var _ *sim.Policy = &v.Policy
	_ = sim.Trial{Policy: v.Policy}
	var _ *func() = &v.Progress
	_ = sim.Trial{Progress: v.Progress}
	var _ *uint64 = &v.Seed
	_ = sim.Trial{Seed: v.Seed}
	var _ *game.Targeting = &v.Targeting
	_ = sim.Trial{Targeting: v.Targeting}
	_ = sim.Trial.Run
	var _ func(context.Context, *content.Library, game.Stage) (sim.Report, error) = (*v).Run
}

func _() {
	var _ func(io.Writer, []sim.Row) error = sim.WriteTable
}

func _() {
	var _ func() = cli.Main
}

func _() {
	var v *cli.Process
	_ = v
	var _ *[]string = &v.Args
	_ = cli.Process{Args: v.Args}
	var _ *[]string = &v.Environ
	_ = cli.Process{Environ: v.Environ}
	var _ *io.Writer = &v.Stderr
	_ = cli.Process{Stderr: v.Stderr}
	var _ *io.Reader = &v.Stdin
	_ = cli.Process{Stdin: v.Stdin}
	var _ *io.Writer = &v.Stdout
	_ = cli.Process{Stdout: v.Stdout}
	var _ *bool = &v.Typing
	_ = cli.Process{Typing: v.Typing}
	var _ *bool = &v.Watching
	_ = cli.Process{Watching: v.Watching}
}

func _() {
	var _ func(context.Context, cli.Process) int = cli.Run
}

func _() {
	var _ func(string) (*sandboxtest.Spec, error) = sandboxtest.LoadSpec
}

func _() {
	var _ func(testing.TB, sandbox.Options) *sandbox.Discord = sandboxtest.New
}

func _() {
	var v *sandboxtest.Spec
	_ = v
	var _ func(sandbox.Exchange) error = v.Check
}

func _() {
	var _ func(testing.TB) string = dbtest.Location
}

func _() {
	var _ func(testing.TB) string = dbtest.Postgres
}

func _() {
	var _ func(testing.TB) string = dbtest.SQLite
}

func _() {
	var v *bottest.Game
	_ = v
	var _ **local.Bot = &v.Bot
	_ = bottest.Game{Bot: v.Bot}
	var _ *string = &v.Database
	_ = bottest.Game{Database: v.Database}
	var _ **sandbox.Discord = &v.Discord
	_ = bottest.Game{Discord: v.Discord}
	var _ **script.Runner = &v.Runner
	_ = bottest.Game{Runner: v.Runner}
	var _ func(string, ...any) bottest.Seen = v.Do
	var _ func(string, ...db.Belonging) = v.Grant
	var _ func(func(*db.Tx)) = v.InDB
	var _ func(string) []db.Belonging = v.Pack
	var _ func() string = v.TakeErrors
}

func _() {
	var _ func(*db.Tx, string) db.Hero = bottest.HeroOf
}

func _() {
	var _ func(testing.TB, local.Options) *bottest.Game = bottest.New
}

func _() {
	var _ func(string, int) db.Belonging = bottest.Potion
}

func _() {
	var v *bottest.Seen
	_ = v
	var _ *[]script.Output = &v.Outputs
	_ = bottest.Seen{Outputs: v.Outputs}
	_ = bottest.Seen.Posts
	var _ func() []script.Output = (*v).Posts
	_ = bottest.Seen.Refused
	var _ func(...string) bottest.Seen = (*v).Refused
	_ = bottest.Seen.Reply
	var _ func() script.Output = (*v).Reply
	_ = bottest.Seen.Says
	var _ func(...string) bottest.Seen = (*v).Says
	_ = bottest.Seen.Text
	var _ func() string = (*v).Text
}

func _() {
	var _ func(string, int) db.Belonging = bottest.Wand
}

func _() {
	var v *webtest.Browser
	_ = v
	var _ map[webtest.Browser]bool
	var _ func(string) = v.Click
	var _ func(string) = v.Keys
	var _ func() = v.OpenThread
	var _ func(string) = v.Pick
	var _ func(string) = v.PlayAs
	var _ func(int64, int64) = v.Resize
	var _ func(string, string) = v.Select
	var _ func(string) = v.Tap
	var _ func(string) string = v.Text
	var _ func(string) = v.Type
	var _ func(string) = v.Until
	var _ func(string) = v.Visit
	var _ func(int) = v.Wait
}

func _[T any]() {
	var _ func(*webtest.Browser, string) T = webtest.Eval[T]
}

func _() {
	var _ func(testing.TB, string) *webtest.Browser = webtest.Open
}

func _() {
	var v *crowd.Crowd
	_ = v
	var _ map[crowd.Crowd]bool
	var _ **db.DB = &v.DB
	_ = crowd.Crowd{DB: v.DB}
	var _ func(int, time.Time) []*crowd.Raid = v.Open
}

func _() {
	var _ func(testing.TB, *sandbox.Discord, string, int) *crowd.Crowd = crowd.New
}

func _() {
	var v *crowd.Raid
	_ = v
	var _ map[crowd.Raid]bool
	var _ *db.BattleID = &v.ID
	_ = crowd.Raid{ID: v.ID}
	var _ *sandbox.Player = &v.Player
	_ = crowd.Raid{Player: v.Player}
	var _ *db.ServerID = &v.Server
	_ = crowd.Raid{Server: v.Server}
	var _ func(context.Context, int) ([]crowd.Step, error) = v.Plan
	var _ func(context.Context) (*game.State, error) = v.State
}

func _() {
	var v *crowd.Step
	_ = v
	var _ map[crowd.Step]bool
	var _ *string = &v.Command
	_ = crowd.Step{Command: v.Command}
	var _ **game.State = &v.State
	_ = crowd.Step{State: v.State}
}

func _() {
	var v *process.Host
	_ = v
	var _ *string = &v.Database
	_ = process.Host{Database: v.Database}
	var _ **sandbox.Discord = &v.Discord
	_ = process.Host{Discord: v.Discord}
	var _ *[]string = &v.Env
	_ = process.Host{Env: v.Env}
	_ = process.Host.Replica
	var _ func(testing.TB) (*process.Process, string) = (*v).Replica
	_ = process.Host.Run
	var _ func(testing.TB, ...string) string = (*v).Run
	_ = process.Host.Serve
	var _ func(testing.TB) *process.Process = (*v).Serve
	_ = process.Host.Start
	var _ func(testing.TB, ...string) *process.Process = (*v).Start
}

func _() {
	var _ func(*testing.M) = process.Main
}

func _() {
	var v *process.Process
	_ = v
	var _ func(string, func() bool) = v.Await
	var _ func() = v.Kill
	var _ func() string = v.Output
	var _ func() int = v.PID
	var _ func() int = v.Terminate
	var _ func() int = v.Wait
}

func _() {
	var _ func(gametest.TB, string, ...gametest.Tweak) *gametest.Battle = gametest.Arena
}

func _() {
	var v *gametest.Battle
	_ = v
	var _ *[]game.Consent = &v.Consents
	var _ *game.Dice = &v.Dice
	var _ *[]game.Event = &v.Events
	_ = gametest.Battle{Events: v.Events}
	var _ *game.Seat = &v.First
	var _ *[]game.Fixture = &v.Fixtures
	var _ *[]game.Fighter = &v.Heroes
	var _ *[]game.HeroID = &v.Leavers
	var _ *[]game.Mob = &v.Mobs
	var _ *game.Outcome = &v.Outcome
	var _ *bool = &v.Overdue
	var _ *game.Phase = &v.Phase
	var _ *[]game.Request = &v.Requests
	var _ *int = &v.Round
	var _ **game.Setup = &v.Setup
	var _ *int = &v.Silence
	var _ **game.State = &v.State
	_ = gametest.Battle{State: v.State}
	var _ *int = &v.Waves
	_ = gametest.Battle.Armour
	var _ func(game.Ref, game.Reach, bool) int = (*v).Armour
	_ = gametest.Battle.At
	var _ func(grid.Cell) game.Ref = (*v).At
	_ = gametest.Battle.Awaited
	var _ func() []game.Seat = (*v).Awaited
	_ = gametest.Battle.Board
	var _ func() *grid.Board = (*v).Board
	_ = gametest.Battle.Capacity
	var _ func() int = (*v).Capacity
	_ = gametest.Battle.ClassOf
	var _ func(*game.Fighter) *game.Class = (*v).ClassOf
	_ = gametest.Battle.Danger
	var _ func(game.Seat) *game.Danger = (*v).Danger
	_ = gametest.Battle.Deserted
	var _ func() bool = (*v).Deserted
	_ = gametest.Battle.Fixture
	var _ func(game.Ref) *game.Fixture = (*v).Fixture
	_ = gametest.Battle.HasAsked
	var _ func(game.Request) bool = (*v).HasAsked
	_ = gametest.Battle.HasRivals
	var _ func() bool = (*v).HasRivals
	_ = gametest.Battle.Hero
	var _ func(game.Seat) *game.Fighter = (*v).Hero
	_ = gametest.Battle.IsEnemy
	var _ func(game.Seat, game.Ref) bool = (*v).IsEnemy
	_ = gametest.Battle.KindOf
	var _ func(*game.Mob) game.MobKind = (*v).KindOf
	_ = gametest.Battle.Living
	var _ func() []game.Seat = (*v).Living
	_ = gametest.Battle.MayJoin
	var _ func(*game.Hero) error = (*v).MayJoin
	_ = gametest.Battle.Mob
	var _ func(game.Ref) *game.Mob = (*v).Mob
	_ = gametest.Battle.MobsLeft
	var _ func() int = (*v).MobsLeft
	_ = gametest.Battle.Mode
	var _ func() game.Mode = (*v).Mode
	_ = gametest.Battle.Moves
	var _ func(game.Seat) grid.Set = (*v).Moves
	_ = gametest.Battle.Objectors
	var _ func(game.Seat, game.FactionID) []game.Seat = (*v).Objectors
	_ = gametest.Battle.Options
	var _ func(game.Seat) []game.Option = (*v).Options
	_ = gametest.Battle.Outfitting
	var _ func(game.Seat) bool = (*v).Outfitting
	_ = gametest.Battle.Pending
	var _ func() []game.Seat = (*v).Pending
	_ = gametest.Battle.Piece
	var _ func(game.Ref) (game.Piece, bool) = (*v).Piece
	_ = gametest.Battle.Pieces
	var _ func() iter.Seq[game.Piece] = (*v).Pieces
	_ = gametest.Battle.Players
	var _ func() []game.Seat = (*v).Players
	_ = gametest.Battle.Preview
	var _ func(game.Seat, game.Order) (game.Preview, error) = (*v).Preview
	_ = gametest.Battle.Safest
	var _ func(game.Seat, grid.Set) []grid.Cell = (*v).Safest
	_ = gametest.Battle.SeatOf
	var _ func(game.HeroID) game.Seat = (*v).SeatOf
	_ = gametest.Battle.Seats
	var _ func() iter.Seq2[game.Seat, *game.Fighter] = (*v).Seats
	_ = gametest.Battle.SeenBy
	var _ func(game.Seat) *game.State = (*v).SeenBy
	_ = gametest.Battle.Sequence
	var _ func() []game.Seat = (*v).Sequence
	_ = gametest.Battle.Stale
	var _ func(game.Seat, *game.Hero) bool = (*v).Stale
	_ = gametest.Battle.Standpoint
	var _ func(game.Seat) grid.Cell = (*v).Standpoint
	_ = gametest.Battle.StatsOf
	var _ func(*game.Fighter) game.Stats = (*v).StatsOf
	_ = gametest.Battle.Steps
	var _ func(*game.Mob) int = (*v).Steps
	_ = gametest.Battle.Threats
	var _ func(game.Seat) []game.Threat = (*v).Threats
	_ = gametest.Battle.Unattended
	var _ func() game.Seat = (*v).Unattended
	_ = gametest.Battle.WavesToCome
	var _ func() []game.Wave = (*v).WavesToCome
	var _ func(game.FactionID, ...string) = v.Ally
	var _ func(game.Action) = v.Do
	var _ func(game.EventKind) []game.Event = v.EventsOf
	var _ func(string) = v.Expect
	var _ func(string) *game.Fighter = v.Fighter
	var _ func() = v.FinishRound
	var _ func(string) int = v.Health
	var _ func(string, game.Order) = v.Order
	var _ func(string) game.Ref = v.Ref
	var _ func(game.Action, game.Code) game.Refusal = v.Refuses
	var _ func(string, game.Order, game.Code) game.Refusal = v.RefusesOrder
	var _ func(string) game.Seat = v.Seat
}

func _() {
	var _ *game.SpellID = new(gametest.Bolt)
	const _ = gametest.Bolt
}

func _() {
	var _ func(string) grid.Cell = gametest.Cell
}

func _() {
	var _ func(*game.Setup) = gametest.Companions
}

func _() {
	var _ func(*game.State) string = gametest.Draw
}

func _() {
	var _ func(*grid.Board, grid.Set) string = gametest.DrawCells
}

func _() {
	var _ func(int) game.Range = gametest.Exactly
}

func _() {
	var _ *game.SpellID = new(gametest.Fireball)
	const _ = gametest.Fireball
}

func _() {
	var _ func() = gametest.FixSeed
}

func _() {
	var _ func(game.HeroID, game.ClassID) game.Hero = gametest.Hero
}

func _() {
	var _ *game.SpellID = new(gametest.Lance)
	const _ = gametest.Lance
}

func _() {
	var _ func(gametest.TB, string, ...gametest.Tweak) *gametest.Battle = gametest.Lobby
}

func _() {
	var _ *game.SpellID = new(gametest.Meteor)
	const _ = gametest.Meteor
}

func _() {
	var _ func(gametest.TB, *game.State) *gametest.Battle = gametest.Play
}

func _() {
	var _ func(game.ObjectID, game.HeroID, int) game.Object = gametest.Potion
}

func _() {
	var _ func(gametest.TB, string, ...gametest.Tweak) *gametest.Battle = gametest.Raid
}

func _() {
	var _ func(int) gametest.Tweak = gametest.Rounds
}

func _() {
	var _ func(gametest.TB, string, string) = gametest.Same
}

func _() {
	var _ func(gametest.TB, game.Mode, string, ...gametest.Tweak) (*game.Setup, []game.Hero) = gametest.Setup
}

func _() {
	var _ *game.SpellID = new(gametest.Smite)
	const _ = gametest.Smite
}

func _() {
	var _ func(byte, grid.Cell) game.Spawn = gametest.Spawn
}

func _() {
	var v *gametest.TB
	_ = v
	var _ map[gametest.TB]bool
	*v = (interface {
		Fatalf(format string, args ...any)
		Helper()
	})(nil)
	_ = gametest.TB.Fatalf
	var _ func(string, ...any) = (*v).Fatalf
	_ = gametest.TB.Helper
	var _ func() = (*v).Helper
}

func _() {
	var v *gametest.Tweak
	_ = v
	_ = (*func(*game.Setup))(v)
}

func _() {
	var _ func(game.ObjectID, game.HeroID, int, int) game.Object = gametest.Wand
}
