// Submits the settings form with fetch and replaces it with the form in the response.
// A failed request therefore keeps what was typed, and the history contains no POST.
// Unsaved changes are copied to sessionStorage, and restored when the page is opened again.
//
// Attributes that the templates set:
//   data-has-changes  on the form: the draft in its hidden field has changes
//   data-focus        on the form: the id of the element to focus
//   data-transient    on a field: its value is not a setting
//   data-enter        on a textarea: the id of the button that Enter clicks

const REQUEST_TIMEOUT_MS = 60_000;
const FIELDS = "input:not([type=hidden]), select, textarea";

const getElement = (id) => document.getElementById(id);
const getForm = () => getElement("settings");
const getValue = (field) => (field.type === "checkbox" ? field.checked : field.value);

function getDefaultValue(field) {
	if (field.type === "checkbox") return field.defaultChecked;
	if (field.matches("select")) return field.querySelector("[selected]")?.value;
	return field.defaultValue;
}

function isEdited(field) {
	return !("transient" in field.dataset) && getValue(field) !== getDefaultValue(field);
}

function hasUnsavedChanges() {
	const form = getForm();
	return "hasChanges" in form.dataset || [...form.querySelectorAll(FIELDS)].some(isEdited);
}

function encodeForm(button) {
	return new URLSearchParams(new FormData(getForm(), button));
}

// Updates the "unsaved changes" notice and the stored draft.
function syncDraft() {
	const isUnsaved = hasUnsavedChanges();
	getElement("unsaved").hidden = !isUnsaved;
	if (isUnsaved) getElement("result").hidden = true;
	accessStorage((key) => (isUnsaved ? sessionStorage.setItem(key, encodeForm()) : sessionStorage.removeItem(key)));
}

// Returns null if storage is disabled or full; the beforeunload warning still applies.
function accessStorage(operation) {
	try {
		return operation(getForm().dataset.storageKey);
	} catch {
		return null;
	}
}

async function fetchForm(body) {
	const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
	const response = await fetch(getForm().action, { method: "POST", body, signal });
	const form = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("settings");
	if (!form?.dataset.storageKey) throw new Error(`HTTP ${response.status} without the settings page`);
	return form;
}

async function submitForm(body) {
	const form = getForm();
	const sentValues = new Map([...form.querySelectorAll(FIELDS)].map((field) => [field, getValue(field)]));
	form.ariaBusy = "true";
	try {
		replaceForm(await fetchForm(body), sentValues);
	} catch (error) {
		form.ariaBusy = null;
		showRequestError(error);
	}
	getElement("announcement").textContent = getElement("status").innerText;
}

function showRequestError(error) {
	getElement("result").hidden = true;
	getElement("request-error").hidden = false;
	getElement("request-error").textContent =
		`The request failed (${error.message}). Your changes are kept in this tab. ` +
		"Check that the server is running and that you are signed in, then try again.";
}

// sentValues maps each field of the current form to its value when the request started.
function replaceForm(newForm, sentValues) {
	const oldForm = getForm();
	const focusedId = document.activeElement.id;
	const openIds = [...oldForm.querySelectorAll("details[open]")].map((details) => details.id);
	const lateEdits = [...sentValues].filter(([field, sentValue]) => getValue(field) !== sentValue);

	oldForm.replaceWith(newForm);
	for (const id of openIds) getElement(id)?.setAttribute("open", "");
	for (const [field, sentValue] of lateEdits) copyLateEdit(field, sentValue);
	const serverFocus = lateEdits.length === 0 ? getElement(newForm.dataset.focus) : null;
	moveFocus(serverFocus ?? getElement(focusedId));
	syncDraft();
}

// Copies an edit that was made during a request to the field that replaced oldField.
function copyLateEdit(oldField, sentValue) {
	const newField = getElement(oldField.id);
	if (!newField) return;
	if (oldField.type === "checkbox") {
		newField.checked = oldField.checked;
	} else if (oldField.matches("textarea") && oldField.value.startsWith(sentValue)) {
		newField.value += oldField.value.slice(sentValue.length); // the server may have cleared sentValue
	} else {
		newField.value = oldField.value;
	}
}

function moveFocus(element) {
	element?.focus();
	if (element?.matches("textarea, [type=search]")) element.selectionStart = element.value.length;
}

document.addEventListener("submit", (event) => {
	event.preventDefault();
	if (!getForm().ariaBusy) submitForm(encodeForm(event.submitter));
});

// The second click of a double click would repeat the action, or reach a button of the new form.
document.addEventListener("click", (event) => {
	if (event.detail > 1 && event.target.closest("form button")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
	const buttonId = event.target.dataset.enter;
	if (buttonId && event.key === "Enter" && !event.shiftKey && !event.isComposing && !getForm().ariaBusy) {
		event.preventDefault();
		getElement(buttonId).click();
	}
});

document.addEventListener("input", (event) => {
	event.target.closest(".rules > li")?.classList.toggle("edited", isEdited(event.target));
	getElement("explanation")?.classList.add("outdated");
	syncDraft();
});

window.addEventListener("beforeunload", (event) => {
	if (hasUnsavedChanges()) event.preventDefault();
});

const storedDraft = accessStorage((key) => sessionStorage.getItem(key));
if (storedDraft) submitForm(new URLSearchParams(storedDraft));
