package hosttest

var (
	messagesAPI  = modelAPI{pathSuffix: "/v1/messages", resultMarker: `"type":"tool_result"`, listEvents: listMessagesEvents}
	responsesAPI = modelAPI{pathSuffix: "/v1/responses", resultMarker: `_call_output"`, listEvents: listResponsesEvents}
	geminiAPI    = modelAPI{pathSuffix: ":streamGenerateContent", resultMarker: `"functionResponse"`, listEvents: listGeminiEvents}
	chatAPI      = modelAPI{pathSuffix: "/v1/chat/completions", resultMarker: `"role":"tool"`, listEvents: listChatEvents}
)

const finalText = "Done."

func listMessagesEvents(id string, call *toolCall) []object {
	block := object{"type": "text", "text": ""}
	delta := object{"type": "text_delta", "text": finalText}
	stopReason := "end_turn"
	if call != nil {
		block = object{"type": "tool_use", "id": id, "name": call.name, "input": object{}}
		delta = object{"type": "input_json_delta", "partial_json": encodeJSON(call.input)}
		stopReason = "tool_use"
	}
	usage := object{"input_tokens": 1, "output_tokens": 1}
	message := object{"id": "msg_" + id, "type": "message", "role": "assistant", "model": "mock", "content": []object{}, "usage": usage}
	return []object{
		{"type": "message_start", "message": message},
		{"type": "content_block_start", "index": 0, "content_block": block},
		{"type": "content_block_delta", "index": 0, "delta": delta},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": stopReason}, "usage": usage},
		{"type": "message_stop"},
	}
}

func listResponsesEvents(id string, call *toolCall) []object {
	var item object
	switch {
	case call == nil:
		item = object{"type": "message", "role": "assistant", "content": []object{{"type": "output_text", "text": finalText}}}
	case call.text != "":
		item = object{"type": "custom_tool_call", "call_id": id, "name": call.name, "input": call.text}
	default:
		item = object{"type": "function_call", "call_id": id, "name": call.name, "arguments": encodeJSON(call.input)}
		if call.namespace != "" {
			item["namespace"] = call.namespace
		}
	}
	response := object{"id": "resp_" + id}
	return []object{
		{"type": "response.created", "response": response},
		{"type": "response.output_item.done", "item": item},
		{"type": "response.completed", "response": response},
	}
}

func listGeminiEvents(_ string, call *toolCall) []object {
	part := object{"text": finalText}
	if call != nil {
		part = object{"functionCall": object{"name": call.name, "args": call.input}}
	}
	return []object{{"candidates": []object{{"content": object{"role": "model", "parts": []object{part}}, "finishReason": "STOP"}}}}
}

func listChatEvents(id string, call *toolCall) []object {
	delta := object{"role": "assistant", "content": finalText}
	finishReason := "stop"
	if call != nil {
		function := object{"name": call.name, "arguments": encodeJSON(call.input)}
		delta = object{"role": "assistant", "tool_calls": []object{{"index": 0, "id": id, "type": "function", "function": function}}}
		finishReason = "tool_calls"
	}
	choice := object{"index": 0, "delta": delta, "finish_reason": finishReason}
	return []object{{"id": "chat_" + id, "object": "chat.completion.chunk", "model": "mock", "choices": []object{choice}}}
}
