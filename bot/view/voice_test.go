package view

var english Voice
