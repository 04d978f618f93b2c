package sandbox

// wireLayout gives components as Discord returns them, with defaults filled in and uploads resolved.
func (m *Message) wireLayout(components []Component) []any {
	wired := []any{}
	for _, c := range components {
		wired = append(wired, m.wireComponent(c))
	}
	return wired
}

func (m *Message) wireComponent(c Component) any {
	var w object
	switch c.Kind {
	case Section:
		w = object{"components": c.Components, "accessory": m.wireComponent(*c.Accessory)}
	case Container:
		w = object{"components": m.wireLayout(c.Components), "accent_color": c.AccentColor, "spoiler": c.Spoiler}
	case Thumbnail:
		w = m.wireItem(c.media()[0])
	case Gallery:
		var items []object
		for _, item := range c.Items {
			items = append(items, m.wireItem(item))
		}
		w = object{"items": items}
	case FileCard:
		f, _ := m.upload(c.File)
		w = object{"file": m.wireMedia(c.File), "name": f.Name, "size": f.Size, "spoiler": c.Spoiler}
	default:
		return c
	}
	w["type"], w["id"] = c.Kind, c.Number
	return w
}

func (m *Message) wireItem(item GalleryItem) object {
	w := object{"media": m.wireMedia(item.Media), "description": nil, "spoiler": item.Spoiler}
	if item.Description != "" {
		w["description"] = item.Description
	}
	return w
}

func (m *Message) wireMedia(media Media) object {
	f, uploaded := m.upload(media)
	if !uploaded {
		return object{"id": derivedID("media", media.URL), "url": media.URL, "proxy_url": media.URL}
	}
	a := m.wireAttachment(f)
	w := object{"id": f.ID, "attachment_id": f.ID, "url": a.URL, "proxy_url": a.ProxyURL}
	if a.ContentType != "" {
		w["content_type"] = a.ContentType
	}
	if a.Width > 0 {
		w["width"], w["height"] = a.Width, a.Height
	}
	return w
}
